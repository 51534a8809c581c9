import { once } from "node:events";
import { stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { readAt } from "./moved-site.js";

/** The site that `cargo xtask build` writes. */
export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

/** Where the tests have the site, as GitHub Pages would. The root hides mistakes in addresses. */
export const SUB_PATH = "/sub/";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves `folder` at the path `base` on a free port, as a plain static host does: a folder's
 * `index.html`, a redirect to add a folder's slash, and no rewrite rules.
 *
 * Assigning to the result's `folder` deploys another release. While its `cut` is a pattern, the
 * connection breaks half-way through every file whose path matches. While `stale` is set,
 * the files that match its `pattern` come from its `folder`.
 */
export async function serve({ folder = DIST, base = "/", headers = {}, gzip = false } = {}) {
  const server = createServer((request, response) => {
    respond(new URL(request.url, site.url), response).catch(() => response.writeHead(404).end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const site = {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    folder,
    cut: null,
    stale: null,
    /** The path of every request so far. */
    requests: [],
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };

  async function respond({ pathname, search }, response) {
    site.requests.push(pathname);
    if (!`${pathname}/`.startsWith(base)) throw new Error(`${pathname} is outside the site`);
    const { folder } = site.stale?.pattern.test(pathname) ? site.stale : site;
    let file = join(folder, pathname.slice(base.length));
    if (pathname.endsWith("/")) {
      file = join(file, "index.html");
    } else if ((await stat(file)).isDirectory()) {
      response.writeHead(301, { location: `${pathname}/${search}` }).end();
      return;
    }

    const content = await readAt(base, folder, file);
    const body = gzip ? gzipSync(content) : content;
    response.writeHead(200, {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      "content-length": body.length,
      ...(gzip && { "content-encoding": "gzip" }),
      ...headers,
    });
    if (site.cut?.test(pathname)) {
      response.write(body.subarray(0, body.length / 2), () => response.destroy());
    } else {
      response.end(body);
    }
  }

  return site;
}
