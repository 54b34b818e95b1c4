// What Emscripten makes of bindings/wasm.
declare module "@wasm/*.js" {
  const factory: import("./module").Factory;
  export default factory;
}
