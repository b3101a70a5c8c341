import { useLocalStorage } from '@vueuse/core'
import type { Ref } from 'vue'
import { host, type Paper } from '@renderer/host'
import { usualPaper } from './paper'

export const usePaper = (): Ref<Paper> =>
  useLocalStorage<Paper>('crewbook.paper', usualPaper(host.locale()), { writeDefaults: false })
