// A machine that has only what a user needs: an empty home, no Go, and dist/ behind an npm registry on loopback.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { key, startSandbox } from "../clients/rig.js";

export { key };
export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = join(root, "dist");
export const npmName = "@sugra-go/sugra-api-mcp";
export const goPlatform = `${process.platform}_${process.arch.replace("x64", "amd64")}`;
export const readJSON = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

// built returns the one file of dist/ whose name ends so.
export function built(ending) {
  const found = readdirSync(dist).filter((name) => name.endsWith(ending));
  assert.equal(found.length, 1, `run "make dist": dist/ must hold one *${ending}`);
  return join(dist, found[0]);
}

async function startRegistry() {
  const pages = new Map();
  const server = createServer((request, response) => {
    const page = pages.get(decodeURIComponent(request.url.slice(1)));
    response.writeHead(page ? 200 : 404).end(page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  for (const file of readdirSync(dist).filter((name) => name.endsWith(".tgz"))) {
    const manifest = JSON.parse(execFileSync("tar", ["-xzOf", join(dist, file), "package/package.json"]));
    const { name, version } = manifest;
    pages.set(file, readFileSync(join(dist, file)));
    manifest.dist = { tarball: url + file, integrity: `sha512-${createHash("sha512").update(pages.get(file)).digest("base64")}` };
    pages.set(name, JSON.stringify({ name, "dist-tags": { latest: version }, versions: { [version]: manifest } }));
  }
  return { url, stop: () => server.close() };
}

export async function startMachine() {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "sugra install ")));
  const bin = join(top, "bin");
  mkdirSync(bin);
  for (const tool of ["node", "npm", "npx", "sh", "bash", "tar", "gzip", "git"]) {
    const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, tool));
    symlinkSync(paths.find(existsSync), join(bin, tool));
  }
  const [sandbox, registry] = await Promise.all([startSandbox(), startRegistry()]);

  // newUser returns an empty home, the variables of a shell in it, and a way to run a command there.
  function newUser(variables = {}) {
    const home = mkdtempSync(join(top, "home-"));
    writeFileSync(join(home, ".npmrc"), `registry=${registry.url}\nupdate-notifier=false\naudit=false\nfund=false\n`);
    const nowhere = "http://127.0.0.1:9";
    const env = {
      HOME: home, PATH: bin, HTTPS_PROXY: nowhere, HTTP_PROXY: nowhere, NO_PROXY: "127.0.0.1",
      SUGRA_API_BASE: sandbox.url, SUGRA_APP_URL: sandbox.url, SUGRA_API_KEY: key, ...variables,
    };
    const run = (command, ...args) => new Promise((resolve, reject) => {
      const done = (error, stdout, stderr) => (error ? reject(Object.assign(error, { stdout, stderr })) : resolve({ stdout, stderr, output: stdout + stderr }));
      execFile(command, args, { cwd: home, env, timeout: 180_000 }, done).stdin.end();
    });
    return { home, env, run };
  }

  async function stop() {
    await Promise.all([sandbox.stop(), registry.stop()]);
    rmSync(top, { recursive: true, force: true });
  }
  return { bin, newUser, stop };
}

// installArchive unpacks this platform's archive in the user's home, and returns the program's path.
export async function installArchive({ home, run }) {
  await run("tar", "-xzf", built(`_${goPlatform}.tar.gz`), "--strip-components", "1");
  return join(home, "sugra-api-mcp");
}
