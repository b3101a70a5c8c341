import { shallowReactive } from 'vue'

/** What the GM's window knows of the player window. Launch loads this, and none of the rest. */
export const status = shallowReactive({
  isOpen: false,
  isBlank: false,
  followsFight: true,
  /** What is on it unless it is blank. Empty while that is being worked out. */
  label: '',
})
