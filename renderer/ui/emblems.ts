// These need no store, so paper and the players' screens can use them. Each always stands beside a name.
// A screen has dozens, so they are functions that call one another, and each is one component in all.
import { type FunctionalComponent, h, type VNode, type VNodeChild } from 'vue'
import { colorOf, emblemOf, type HasEmblem, initialsOf } from '@shared/pictures/emblems'
import { GLYPHS, PAINTS } from './emblemArt'

interface Art {
  /** In pixels. */
  size?: number
  /** Shown in place of the emblem or the initials. */
  image?: string
}

export type EmblemProps = Art & { record: HasEmblem }
export type FaceProps = Art & { person: { id: string; name: string } }

const BARE = { attrs: {}, slots: {}, emit: (): void => undefined }

const plate = (kind: string, record: HasEmblem, size: number): Record<string, unknown> => ({
  class: kind,
  'aria-hidden': true,
  style: `font-size:${size}px;background:${PAINTS[colorOf(record)]}`,
})

const picture = (image?: string): VNode[] => (image ? [h('img', { src: image, alt: '' })] : [])

export const drawEmblem = ({ record, size = 20, image }: EmblemProps, over: VNodeChild[] = []): VNode =>
  h('span', plate('ui-emblem', record, size), [
    GLYPHS[emblemOf(record)]({}, BARE),
    ...picture(image),
    ...over,
  ])

export const drawFace = ({ person, size = 24, image }: FaceProps, over: VNodeChild[] = []): VNode =>
  h('span', { ...plate('ui-face', person, size), 'data-initials': initialsOf(person.name) }, [
    ...picture(image),
    ...over,
  ])

export const UiEmblem: FunctionalComponent<EmblemProps> = (props, { slots }) =>
  drawEmblem(props, slots.default?.())
UiEmblem.props = ['record', 'size', 'image']

export const UiFace: FunctionalComponent<FaceProps> = (props) => drawFace(props)
UiFace.props = ['person', 'size', 'image']
