import { shallowReactive } from 'vue'

/** A field that holds input which has not been accepted yet. */
export interface Typing {
  element(): HTMLElement | null
  /** Takes the input. False if it was refused, in which case the field shows why. */
  commit(): Promise<boolean>
  discard(): void
}

/** Fields that save by themselves. */
export const unsaved = shallowReactive(new Set<Typing>())

/** Fields whose value waits for a button. */
export const unsubmitted = shallowReactive(new Set<Typing>())

export async function commitAll(fields: Iterable<Typing> = unsaved): Promise<boolean> {
  return (await Promise.all([...fields].map((field) => field.commit()))).every(Boolean)
}

/** The fields that a button or form may depend on. A field belongs to its form, or else its dialog or screen. */
export const typingAround = (control: Element): Typing[] =>
  [...unsaved, ...unsubmitted].filter((field) =>
    field.element()?.closest('form, [role=dialog], main')?.contains(control),
  )

/** Commits the fields around a control. If one refuses its text, it gets the focus and the result is false. */
export async function commitAround(control: Element): Promise<boolean> {
  const fields = typingAround(control)
  const accepted = await Promise.all(fields.map((field) => field.commit()))
  fields[accepted.indexOf(false)]?.element()?.focus()
  return accepted.every(Boolean)
}
