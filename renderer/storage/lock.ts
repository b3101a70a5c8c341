/**
 * Claims storage for this page until it closes. False if another tab has it, unless `wait`.
 * An insecure origin has no locks; there each write's revision check stops a tab that is behind.
 */
export function claimStorage({ wait }: { wait: boolean }): Promise<boolean> {
  return new Promise((resolve, reject) => {
    if (!navigator.locks) return resolve(true)
    navigator.locks
      .request('crewbook', { ifAvailable: !wait }, (lock) => {
        resolve(lock !== null)
        return lock && new Promise(() => {})
      })
      .catch(reject)
  })
}
