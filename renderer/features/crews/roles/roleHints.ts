import type { CrewRole } from '@shared/crews/kinds'

export const ROLE_HINTS: Record<CrewRole, string> = {
  party: 'The players’ own. It leads every list, and keeps books.',
  allied: 'Friends and hirelings. It keeps books.',
  opposition: 'Unless it keeps books, it is never billed and raises no alert.',
}
