// `cubist serve`, if that is where the app came from. docs/server.md describes its API.

/** What the server offers. A static host has a file at this address that lists nothing. */
export async function serverFeatures(): Promise<string[]> {
  try {
    const response = await fetch("api/v1/status", { signal: AbortSignal.timeout(5000) });
    const { features } = (await response.json()) as { features: unknown };
    return Array.isArray(features) ? features.map(String) : [];
  } catch {
    return [];
  }
}

/** The objects of a reply, one for each line, as they arrive. An error among them is thrown. */
export async function* jsonLines(response: Response): AsyncGenerator<object> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part?.value !== undefined; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const object = JSON.parse(line) as { error?: { message: string } };
      if (object.error) throw new Error(object.error.message);
      yield object;
    }
  }
}
