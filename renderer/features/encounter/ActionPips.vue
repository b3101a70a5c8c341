<script setup lang="ts">
import { Link, User, Users } from '@lucide/vue'
import { returnAction, spendAction } from '@shared/encounter/commands/actions'
import type { Action } from '@shared/encounter/schema'
import type { Id } from '@shared/core/fields'
import { ACTIONS_PER_ROUND } from '@shared/encounter/kinds'
import type { AlikeRows } from '@shared/crews/roster'
import { countText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'

const { crewId, row, spent } = defineProps<{ crewId: Id; row: AlikeRows; spent: readonly Action[] }>()
const campaign = useCampaign()

const ICONS = { crew: Users, cohesion: Link, own: User }

function describe(action: Action | undefined): string {
  if (!action) return 'Unspent'
  if (action.use === 'own') return 'Their own action'
  return `${action.use === 'crew' ? 'Given to' : 'Keeps cohesion in'} ${campaign.words.name(action.crewId)}`
}

function toggle(action: Action | undefined): void {
  const selection = { crewId, personIds: row.ids }
  void (action
    ? campaign.act(returnAction, selection)
    : campaign.act(spendAction, { ...selection, use: 'own' }))
}
</script>

<template>
  <div
    class="pips"
    role="group"
    :aria-label="`${row.person.name}: ${countText(ACTIONS_PER_ROUND - spent.length, 'action')} left`"
  >
    <button
      v-for="(action, index) in Array.from({ length: ACTIONS_PER_ROUND }, (_, slot) => spent[slot])"
      :key="index"
      type="button"
      :class="action?.use"
      :aria-label="`Action ${index + 1}: ${describe(action)}`"
      :data-tip="`${describe(action)}. Click to ${action ? 'take back the last action' : 'spend it on their own'}.`"
      @click="toggle(action)"
    >
      <component :is="ICONS[action.use]" v-if="action" />
    </button>
  </div>
</template>

<style scoped>
.pips {
  display: flex;
  gap: 2px;
}

button {
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
  padding: 0;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  background: transparent;
  color: var(--text);

  &:hover:enabled {
    border-color: var(--accent);
  }

  &.own {
    background: var(--line);
  }

  &.crew,
  &.cohesion {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  svg.lucide {
    width: 13px;
    height: 13px;
  }
}
</style>
