// Both functions run in the page, so they use nothing from outside.

export interface StorageDump {
  version: number
  stores: { name: string; keyPath: string | null; keys: IDBValidKey[]; values: any[] }[]
  local: Record<string, string>
}

export async function dumpStorage(): Promise<StorageDump> {
  const result = (request: IDBRequest) =>
    new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)))
  const db: IDBDatabase = await result(indexedDB.open('crewbook'))
  const stores = []
  for (const name of db.objectStoreNames) {
    const store = db.transaction(name).objectStore(name)
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())])
    stores.push({ name, keyPath: store.keyPath as string | null, keys, values })
  }
  db.close()
  return { version: db.version, stores, local: { ...localStorage } }
}

/** Takes the place of whatever the page had stored. */
export async function loadStorage({ version, stores, local }: StorageDump) {
  indexedDB.deleteDatabase('crewbook')
  const opening = indexedDB.open('crewbook', version)
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, keys, values } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath })
      values.forEach((value, index) => store.put(value, keyPath ? undefined : keys[index]))
    }
  }
  await new Promise((resolve) => (opening.onsuccess = resolve))
  opening.result.close()
  for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value)
}
