// What Emscripten makes of bindings/wasm.
declare module "@wasm/*.js" {
  const factory: import("./module.js").Factory;
  export default factory;
}
