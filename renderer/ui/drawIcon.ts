// The build puts this in place of Lucide's own factory (see aliases.config.ts). That one makes each icon two components
// and an element for every stroke, and a screen has dozens. Here it is one of each, and base.css gives the stroke.
import { type FunctionalComponent, h } from 'vue'

type Shape = [tag: string, attributes: Record<string, string>]

const isStroke = ([tag, { fill }]: Shape): boolean => tag === 'path' && !fill

/** A path may open with a relative move, so each starts again from the origin. */
function joined(shapes: Shape[]): Shape[] {
  const strokes = shapes.filter(isStroke).map(([, { d }]) => `M0 0${d}`)
  const others = shapes.filter((shape) => !isStroke(shape))
  return strokes.length > 0 ? [['path', { d: strokes.join('') }], ...others] : others
}

export default function drawIcon({ node }: { node: Shape[] }): FunctionalComponent {
  let shapes: Shape[] | undefined
  const Icon: FunctionalComponent = (_, { attrs }) =>
    h(
      'svg',
      {
        'aria-hidden': attrs.role ? undefined : true,
        ...attrs,
        class: ['lucide', attrs.class],
        viewBox: '0 0 24 24',
      },
      (shapes ??= joined(node)).map(([tag, attributes]) => h(tag, attributes)),
    )
  Icon.inheritAttrs = false
  return Icon
}
