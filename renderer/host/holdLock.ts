/** Resolves once this page has the lock, which it keeps until it closes or crashes. */
export const holdLock = (name: string): Promise<void> =>
  new Promise((resolve) => navigator.locks.request(name, () => new Promise(() => resolve())))
