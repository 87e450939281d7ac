import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { button, rows } from './support/app.ts';
import { clearTable, groupsOf } from './support/memory.ts';
import { freePort } from './support/site.ts';

const project = JSON.parse(readFileSync('package.json', 'utf8'));
const { version } = project;
const MADE = ['.git', 'node_modules', 'dist', 'bin', 'test-results'];
const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd });

/** Lets `prepare` fetch what it built for this run, and not install and build it all again. The soak does not do this. */
function reuseBuild(source) {
  const built = ['bin', 'dist'].map((folder) => JSON.stringify(resolve(folder)));
  const scripts = { ...project.scripts, prepare: project.scripts.prepare && `cp -R ${built.join(' ')} .` };
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...project, scripts, devDependencies: {} }));
}

/** Each gives what `npm install` is to install from a copy of the source. */
const SOURCES = {
  async 'the tarball of npm pack'(source) {
    symlinkSync(resolve('node_modules'), join(source, 'node_modules'), 'junction');
    await run(source, 'npm', 'pack');
    return join(source, `card-den-${version}.tgz`);
  },
  async 'a git URL'(source) {
    await run(source, 'git', 'init');
    await run(source, 'git', 'add', '.');
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
    await run(source, 'git', ...author, 'commit', '-m', 'Copy');
    return `git+${pathToFileURL(source)}`;
  },
};

for (const [from, prepare] of Object.entries(SOURCES)) {
  test(`installed from ${from}, the command serves a game`, async ({ page }, info) => {
    const root = mkdtempSync(join(tmpdir(), 'card-den-'));
    const [source, home] = [join(root, 'source'), join(root, 'home')];
    let server;
    try {
      for (const name of readdirSync('.').filter((name) => !MADE.includes(name)))
        cpSync(name, join(source, name), { recursive: true });
      if (!info.project.metadata.isSoak) reuseBuild(source);
      mkdirSync(home);
      writeFileSync(join(home, 'package.json'), '{}');
      await run(home, 'npm', 'install', '--prefer-offline', '--no-audit', await prepare(source));
      rmSync(source, { recursive: true });

      const command = join(home, 'node_modules/.bin/card-den');
      expect((await run(home, command, '--version')).stdout).toBe(`${version}\n`);
      expect((await run(home, command, '--help')).stdout).toContain('--host');
      const port = String(await freePort());
      server = spawn(command, ['--port', port], { cwd: home });
      const url = `http://127.0.0.1:${port}/`;
      expect(String(await once(server.stdout, 'data'))).toContain(url);
      await expect(run(home, command, '--port', port)).rejects.toMatchObject({
        code: 1,
        stderr: expect.stringContaining(`Port ${port} is in use`),
      });

      await page.goto(`${url}#/pairs?pairs=3&deal=ASH`);
      await button(page, 'Play').tap();
      await clearTable(page, groupsOf('pairs', 3, 'ASH'));
      await page.goto(`${url}#/leaderboard`);
      await expect(rows(page)).toHaveCount(1);
    } finally {
      server?.kill();
      rmSync(root, { recursive: true, force: true });
    }
  });
}
