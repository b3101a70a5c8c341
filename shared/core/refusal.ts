/** A "no" that the GM should read: it names the cause, and nothing has changed. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal'
}

export function refuse(message: string): never {
  throw new Refusal(message)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
