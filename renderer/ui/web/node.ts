import type { Color, Emblem } from '@shared/pictures/emblems'

export interface WebNode {
  key: string
  name: string
  color: Color
  emblem: Emblem
  image?: string
  href?: string
  /** Such as "+3 Trusted". Its sign gives its color. */
  standing?: { value: number; text: string }
}
