// A static host for the built site, on loopback and under a path of its own.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../../dist/", import.meta.url));
const PATH = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** The files of a site in dist/, by relative path. */
export function readSite(name = process.env.MOTLEY_TEST_SITE ?? "web") {
  const folder = resolve(DIST, name);
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

/** A test may change `files`, `headers` and `redirects`, drop all requests with `down`, or send a file its own way with `intercept`. */
export async function startHost() {
  const server = createServer(async (request, response) => {
    if (host.latencyMs) await sleep(host.latencyMs);
    if (host.down) return request.destroy();
    const { pathname } = new URL(request.url, host.url);
    const path = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
    const name = path.startsWith(PATH) ? path.slice(PATH.length) : path;
    const bytes = host.files.get(name);
    host.served.push(name);
    if (host.redirects.has(name))
      return response.writeHead(302, { Location: host.redirects.get(name) }).end();
    if (!bytes) return response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...host.headers });
    if (!host.intercept(name, bytes, response)) response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}${PATH}`,
    files: readSite(),
    redirects: new Map(),
    headers: {},
    served: [],
    down: false,
    latencyMs: 0,
    intercept: () => false,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
