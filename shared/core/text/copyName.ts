import { LIMITS } from '../limits'

const SUFFIX = ' (copy)'

/** A long name is cut short, so that its copy's stays within the limit. */
export const copyName = (name: string): string => name.slice(0, LIMITS.nameLength - SUFFIX.length) + SUFFIX
