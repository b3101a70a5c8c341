<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import type { Encounter } from '@shared/encounter/schema'
import type { Person } from '@shared/crews/personSchema'
import { actionsOf } from '@shared/encounter/actions'
import type { CrewCondition } from '@shared/crews/condition'
import { hpLeftOf, isInAction, maxHpOf, moveOf, stateOf } from '@shared/crews/member'
import { type AlikeRows, groupAlike, headsOf } from '@shared/crews/roster'
import { numberText } from '@shared/core/text/format'
import { STATE_LABELS } from '@shared/crews/text/labels'
import { PersonFace } from '@renderer/features/emblems/public/emblems'
import type { Column } from '@renderer/ui/column'
import { openDialog, openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import ActionPips from './ActionPips.vue'
import RepeatButton from './attack/RepeatButton.vue'
import { memberEntries } from './memberMenu'
import { openAttack } from './public/openAttack'
import { openRoll } from './public/openRoll'
import SomeHeadsDialog from './SomeHeadsDialog.vue'

const { encounter, condition } = defineProps<{ encounter: Encounter; condition: CrewCondition }>()

const rows = computed(() => groupAlike(condition.roster, ({ id }) => actionsOf(encounter, id)))
const attackers = computed(
  () =>
    new Set(
      encounter.combatants
        .find(({ crewId }) => crewId === condition.crew.id)
        ?.lastAttacks.flatMap(({ memberId }) => memberId ?? []),
    ),
)
const attackerIn = ({ ids }: AlikeRows): Id | undefined => ids.find((id) => attackers.value.has(id))
const columns = computed((): Column[] => [
  {
    key: 'name',
    label: `${numberText(headsOf(condition.inAction))} of ${numberText(condition.heads)} in action`,
  },
  ...(attackers.value.size > 0 ? [{ key: 'repeat', label: 'Repeat', width: 3.2, hideLabel: true }] : []),
  { key: 'actions', label: 'Actions', width: 6.4 },
  { key: 'menu', label: 'More', width: 3.2, hideLabel: true },
])

function detailsOf(person: Person): string {
  const state = stateOf(person)
  return [
    state !== 'ready' && state !== 'out' && STATE_LABELS[state],
    person.carried && 'Carried',
    `HP ${numberText(hpLeftOf(person))}/${numberText(maxHpOf(person))}`,
    `Move ${numberText(moveOf(person))}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

function showMenu(event: Event, row: AlikeRows): Promise<void> {
  const crewId = condition.crew.id
  const isAble = isInAction(row.person)
  return openMenu(event, [
    isAble && { label: 'Attack…', run: () => openAttack(condition.crew, row.person.id) },
    isAble && { label: 'Roll…', run: () => openRoll(crewId, 'dx', row.person.id) },
    row.person.count > 1 && {
      label: 'Only some of them…',
      run: () => openDialog(SomeHeadsDialog, { crewId, row }),
    },
    ...memberEntries(crewId, row.person, { personIds: row.ids }),
  ])
}
</script>

<template>
  <UiTable :label="`Members of ${condition.crew.name}`" :rows :columns :row-key="(row) => row.person.id">
    <template #name="{ row: { person } }">
      <PersonFace class="face" :person :size="22" />
      <p class="line row nowrap tight">
        <span class="truncate">{{ person.name }}</span><b v-if="person.count > 1"
          >×{{ numberText(person.count) }}</b
        >
      </p>
      <p :class="['line details truncate', stateOf(person) === 'ready' ? 'muted' : 'warn']">
        {{ detailsOf(person) }}
      </p>
    </template>
    <template #repeat="{ row }">
      <RepeatButton
        v-if="attackerIn(row) && isInAction(row.person)"
        :crew="condition.crew"
        :member-id="attackerIn(row)"
      />
    </template>
    <template #actions="{ row }">
      <ActionPips
        v-if="isInAction(row.person)"
        :crew-id="condition.crew.id"
        :row
        :spent="actionsOf(encounter, row.person.id)"
      />
      <span v-else class="details bad">{{ STATE_LABELS.out }}</span>
    </template>
    <template #menu="{ row }">
      <UiButton
        kind="quiet"
        :icon="Ellipsis"
        :label="`More for ${row.person.name}`"
        aria-haspopup="menu"
        @click="showMenu($event, row)"
      />
    </template>
  </UiTable>
</template>

<style scoped>
.face {
  float: left;
  margin: 3px 6px 0 -2px;
}

.line {
  line-height: 1.15;
}

.details {
  font-size: 0.76rem;
}
</style>
