import { execFileSync } from 'node:child_process';

/** The function that it gives ends the browser as an empty battery or the system does: with no word to the page. */
export async function killerOf(page) {
  const context = page.context();
  const cdp = await context.browser().newBrowserCDPSession();
  const { id } = (await cdp.send('SystemInfo.getProcessInfo')).processInfo.find(({ type }) => type === 'browser');
  const group = Number(execFileSync('ps', ['-o', 'pgid=', '-p', String(id)]));
  return async (afterMilliseconds) => {
    const closed = context.waitForEvent('close');
    for (const start = performance.now(); performance.now() - start < afterMilliseconds;);
    process.kill(-group, 'SIGKILL');
    await closed;
  };
}
