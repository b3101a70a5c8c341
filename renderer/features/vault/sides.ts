import type { Side } from '@shared/vault/kinds'
import { withNone } from '@renderer/ui/options'

export const SIDE_OPTIONS = withNone<Side>('Choose…', [
  { value: 'page', label: 'Keep Crewbook’s text' },
  { value: 'file', label: 'Take the file’s text' },
  { value: 'both', label: 'Keep both, as two pages' },
])
