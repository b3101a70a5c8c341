export const JOB_STATUSES = ['offered', 'accepted', 'declined', 'succeeded', 'failed'] as const
export type JobStatus = (typeof JOB_STATUSES)[number]

export const WORK_KINDS = ['fighting', 'guarding', 'research', 'entertaining', 'other'] as const
export type WorkKind = (typeof WORK_KINDS)[number]

export const REACTION_TERMS = ['dice', 'reputation', 'style', 'pitch', 'modifier'] as const
export type ReactionTermKind = (typeof REACTION_TERMS)[number]
