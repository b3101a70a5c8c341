import { shallowRef, watch } from 'vue'

const KEY = 'crewbook.ships.autoRoll'

/** Whether the app makes every morale roll without asking. It is the GM's habit, not part of a campaign. */
export const autoRoll = shallowRef(localStorage.getItem(KEY) === 'true')

watch(autoRoll, (on) => localStorage.setItem(KEY, String(on)))
