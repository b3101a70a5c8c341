import { type InjectionKey, shallowReactive } from 'vue'

/** Takes a field's typing. False if it was not accepted, in which case the field shows why. */
export type Commit = () => Promise<boolean>

/** Fields inside a form report to it, and hand on each keystroke that reads as a value. */
export const FORM_FIELDS: InjectionKey<Set<Commit>> = Symbol('formFields')

/** Fields that save by themselves and hold typing that is not saved yet. */
export const unsaved = shallowReactive(new Set<Commit>())

export async function commitAll(fields: Iterable<Commit> = unsaved): Promise<boolean> {
  return (await Promise.all([...fields].map((commit) => commit()))).every(Boolean)
}
