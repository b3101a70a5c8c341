// The unit of the benchmark: the least that a Vue, Pinia and Dexie page does to show 50 stored rows.
import Dexie from 'dexie'
import { createPinia, defineStore } from 'pinia'
import { createApp, h, shallowRef } from 'vue'

const db = new Dexie('bare')
db.version(1).stores({ rows: 'id' })

const useRows = defineStore('rows', () => {
  const rows = shallowRef<{ id: number; name: string }[]>([])
  async function load() {
    rows.value = await db.table('rows').toArray()
    if (rows.value.length > 0) return
    await db.table('rows').bulkPut(Array.from({ length: 50 }, (_, id) => ({ id, name: `Row ${id}` })))
    await load()
  }
  return { rows, load }
})

const Page = {
  setup() {
    const store = useRows()
    void store.load()
    return () =>
      h(
        'table',
        store.rows.map((row) => h('tr', { key: row.id }, [h('td', row.id), h('td', row.name)])),
      )
  },
}

createApp(Page).use(createPinia()).mount('#app')
