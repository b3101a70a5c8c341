import type { State } from '../campaign/state'
import type { Id } from '../core/fields'

type Part = ReadonlyMap<Id, unknown> | Record<string, unknown>
type Parts = Record<string, Part>

/** What was read of one collection, or of the campaign's own record. Null keys stand for all of it. */
interface Reading {
  part: Part
  keys: Set<string> | null
}
export type Readings = Map<string, Reading>

const valueOf = (part: Part | undefined, key: string): unknown =>
  part instanceof Map ? part.get(key) : (part as Record<string, unknown> | undefined)?.[key]

function watched(reading: Reading): Part {
  const { part } = reading
  return new Proxy(part instanceof Map ? new Map() : { ...part }, {
    get(_, member) {
      if (!(part instanceof Map)) {
        reading.keys?.add(String(member))
        return valueOf(part, String(member))
      }
      if (member === 'get' || member === 'has') return (id: Id) => (reading.keys?.add(id), part[member](id))
      reading.keys = null
      const value: unknown = Reflect.get(part, member)
      return typeof value === 'function' ? value.bind(part) : value
    },
  })
}

/** The same campaign, noting what is read of it. A list of dependencies kept by hand would go stale. */
export function tracked<Whole extends State>(whole: Whole, readings: Readings): Whole {
  const parts: Parts = {}
  // A proxy must answer truthfully for a frozen target, so it stands over a copy.
  return new Proxy(
    { ...whole },
    {
      get(_, name: string) {
        const part = (whole as unknown as Parts)[name]
        if (!part || name in parts) return parts[name]
        const reading = { part, keys: new Set<string>() }
        readings.set(name, reading)
        return (parts[name] = watched(reading))
      },
    },
  )
}

type IsSame = (was: unknown, is: unknown) => boolean

function holdsTheSame(was: Part, is: Part, isSame: IsSame): boolean {
  if (!(was instanceof Map && is instanceof Map) || was.size !== is.size) return false
  const now = is.values()
  for (const record of was.values()) if (!isSame(record, now.next().value)) return false
  return true
}

/** Whether all that was read is still the same: by identity, unless `isSame` says otherwise. */
export function isUnchanged(readings: Readings, whole: State, isSame: IsSame = Object.is): boolean {
  for (const [name, reading] of readings) {
    const now = (whole as unknown as Parts)[name] as Part
    if (now === reading.part) continue
    if (!reading.keys && !holdsTheSame(reading.part, now, isSame)) return false
    for (const key of reading.keys ?? [])
      if (!isSame(valueOf(reading.part, key), valueOf(now, key))) return false
    // The older collection is let go, and the next check is quick.
    reading.part = now
  }
  return true
}
