import { LICENSE_CLASSES } from '@shared/gear/licenses'
import type { Option } from '@renderer/ui/options'

export const CLASS_OPTIONS: Option<number>[] = LICENSE_CLASSES.map((lc) => ({ value: lc, label: `LC ${lc}` }))
