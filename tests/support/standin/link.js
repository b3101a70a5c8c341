/**
 * Calls between the test, which owns Chromium, and the process that runs the built main bundle.
 * Returns a function that calls one of the other side's `methods`.
 * @param {any} port a child process, or `process` inside it
 * @param {Record<string, (...args: any[]) => unknown>} methods
 * @returns {(method: string, ...args: unknown[]) => Promise<any>}
 */
export function link(port, methods) {
  const pending = new Map()
  let nextId = 0
  // A message to a process that has ended is dropped; `disconnect` rejects whoever waits.
  const send = (message) => port.send(message, () => {})

  port.on('message', async ({ id, method, args, value, error }) => {
    if (method) {
      try {
        send({ id, value: await methods[method](...args) })
      } catch (thrown) {
        send({ id, error: String(thrown) })
      }
      return
    }
    if (error) pending.get(id).reject(new Error(error))
    else pending.get(id).resolve(value)
    pending.delete(id)
  })
  port.on('disconnect', () => pending.forEach(({ reject }) => reject(new Error('The app has ended'))))

  return (method, ...args) =>
    new Promise((resolve, reject) => {
      if (!port.connected) return reject(new Error('The app has ended'))
      pending.set(nextId, { resolve, reject })
      send({ id: nextId++, method, args })
    })
}
