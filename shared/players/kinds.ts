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

/** A row called just "Guards" or "Crew" gives nothing away. */
export const personNaming = ({ name, count, stockName }: Person): 'proper' | 'plain' =>
  name !== stockName && (count === 1 || /\S[\s-]+\S/.test(name.replace(/^the /i, ''))) ? 'proper' : 'plain'
