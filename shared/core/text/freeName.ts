import { LIMITS } from '../limits'

/** The name itself if nothing bears it, or else the next of its kind: "Raider 2". */
export function freeName(name: string, others: Iterable<{ name: string }>): string {
  const taken = new Set(Array.from(others, (each) => each.name))
  const stem = name.replace(/ \d+$/, '')
  let free = name
  for (let number = 2; taken.has(free); number++)
    free = `${stem.slice(0, LIMITS.nameLength - ` ${number}`.length)} ${number}`
  return free
}
