/** What a style does beyond costing money and shaping first impressions. */
export const STYLE_PERKS = ['servants', 'terror', 'gizmo', 'pitch'] as const
export type StylePerk = (typeof STYLE_PERKS)[number]

/** The free style: the default, and what an unpaid style lapses to. */
export const RAGTAG = 'ragtag'
