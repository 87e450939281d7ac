/** Keeps a game live in one window at a time. */

export interface LockListener {
  onGained(): void;
  /** Another window has the game, from the start or because it took over. */
  onLost(): void;
}

export interface Lock {
  takeOver(): void;
  release(): void;
}

function webLock(name: string, takesOver: boolean, { onGained, onLost }: LockListener): Lock {
  let current = new AbortController();

  function request(options: LockOptions): void {
    current.abort();
    const { signal } = (current = new AbortController());
    const waitForTurn = (): void => {
      if (signal.aborted) return;
      onLost();
      request({});
    };
    const isQueued = !options.steal && !options.ifAvailable;
    navigator.locks
      .request(name, isQueued ? { signal } : options, async (lock) => {
        if (!lock || signal.aborted) return waitForTurn();
        const released = new Promise((resolve) => signal.addEventListener('abort', resolve));
        onGained();
        await released;
      })
      // An abort that was not ours means that the lock was taken. Anything else: the browser refuses locks.
      .catch((cause: Error) => (cause.name === 'AbortError' ? waitForTurn() : signal.aborted || onGained()));
  }

  request(takesOver ? { steal: true } : { ifAvailable: true });
  return { takeOver: () => request({ steal: true }), release: () => current.abort() };
}

/** Plain http has no Web Locks. There, the window that opens a game takes it from any other. */
function channelLock(name: string, { onGained, onLost }: LockListener): Lock {
  const channel = new BroadcastChannel(name);
  channel.onmessage = onLost;
  const takeOver = (): void => {
    channel.postMessage(null);
    onGained();
  };
  takeOver();
  return { takeOver, release: () => channel.close() };
}

export function lockSlot(slot: string, takesOver: boolean, listener: LockListener): Lock {
  const name = `card-den/${slot}`;
  return navigator.locks ? webLock(name, takesOver, listener) : channelLock(name, listener);
}
