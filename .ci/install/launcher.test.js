// The npm launcher must behave as the program itself does.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { npmName, startMachine } from "./rig.js";

let machine, user, launcher, platformPackage;
before(async () => {
  machine = await startMachine();
  user = machine.newUser();
  await user.run("npm", "install", "--prefix", user.home, "--ignore-scripts", npmName);
  launcher = join(user.home, "node_modules/.bin/sugra-api-mcp");
  platformPackage = join(user.home, "node_modules", `${npmName}-${process.platform}-${process.arch}`);
});
after(() => machine?.stop());

// node returns the arguments that run the launcher after some code.
const node = (code, ...args) => ["--import", `data:text/javascript,${code}`, launcher, ...args];
const withoutExecve = "delete process.execve";

for (const [name, code] of Object.entries({ "in Node's place": "", "as a child, on an older Node": withoutExecve })) {
  test(`passes arguments and the exit code ${name}`, async () => {
    await assert.rejects(user.run("node", ...node(code, "a b'$c")), { code: 2, stderr: /"a b'\$c"/ });
  });

  for (const signal of ["SIGTERM", "SIGINT"]) {
    test(`passes stdio and ${signal} ${name}`, async () => {
      const child = spawn("node", node(code), { env: user.env });
      child.stdin.write('{"jsonrpc":"2.0","id":7,"method":"ping"}\n');
      assert.equal(JSON.parse(await once(child.stdout, "data")).id, 7);
      child.kill(signal);
      assert.deepEqual(await once(child, "close"), [0, null]);
    });
  }
}

test("names an unsupported platform", async () => {
  const elsewhere = 'Object.defineProperty(process, "platform", { value: "aix" })';
  await assert.rejects(user.run("node", ...node(elsewhere)), { code: 1, stdout: "", stderr: /no build for aix-\w+, only for / });
});

test("dies of the signal that killed the program", async () => {
  writeFileSync(join(platformPackage, "bin/sugra-api-mcp"), "#!/bin/sh\nkill -TERM $$\n");
  await assert.rejects(user.run("node", ...node(withoutExecve)), { signal: "SIGTERM" });
  writeFileSync(join(platformPackage, "bin/sugra-api-mcp"), "#!/bin/sh\nkill -PIPE $$\n");
  await assert.rejects(user.run("node", ...node(withoutExecve)), { code: 141 });
});

test("says how to get a package that was left out", async () => {
  rmSync(platformPackage, { recursive: true });
  await assert.rejects(user.run(launcher), { code: 1, stderr: /without --omit=optional/ });
});
