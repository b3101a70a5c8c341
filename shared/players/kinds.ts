import type { CrewRole } from '../crews/kinds'
import type { Person } from '../crews/personSchema'

/** From least shown to most. */
export const VISIBILITIES = ['secret', 'known', 'open'] as const
export type Visibility = (typeof VISIBILITIES)[number]

export const VISIBILITY_LABELS: Record<Visibility, string> = {
  secret: 'Secret',
  known: 'Known',
  open: 'Open',
}

/** What the GM sets about how the players see a record. */
export interface Secrecy {
  visibility: Visibility
  coverName: string
  description: string
}

export const OPEN: Secrecy = { visibility: 'open', coverName: '', description: '' }
export const SECRET: Secrecy = { ...OPEN, visibility: 'secret' }

export const secrecyOf = ({ visibility, coverName, description }: Secrecy): Secrecy => ({
  visibility,
  coverName,
  description,
})

/** Whichever shows less. */
export const stricter = (a: Visibility, b: Visibility): Visibility =>
  VISIBILITIES.indexOf(a) < VISIBILITIES.indexOf(b) ? a : b

/** What is the party's own starts Open, and everything else Secret. `crew` is whose it is, if anyone's. */
export const startingVisibility = (crew: { role: CrewRole } | undefined): Visibility =>
  crew?.role === 'party' ? 'open' : 'secret'

/** The id of the one publication that is kept. */
export const LAST_PUBLICATION = 'last'

/**
 * What kind of name a record has. While it is secret, text that holds any but a `plain` one, such as "Rent", is
 * held back. So is one word of a `personal` name. A public `title` excuses no namesake but another title.
 * A deleted `page` counts as a Secret one does.
 */
export const NAMINGS = ['proper', 'personal', 'title', 'page', 'plain'] as const
export type Naming = (typeof NAMINGS)[number]

/** A row called just "Guards" or "Crew" gives nothing away. */
export function personNaming({ name, count, stockName }: Person): Naming {
  if (name === stockName) return 'plain'
  if (count === 1) return 'personal'
  return /\S[\s-]+\S/.test(name.replace(/^the /i, '')) ? 'proper' : 'plain'
}
