<script setup lang="ts">
import { computed } from 'vue'
import { STORED_SCORES } from '@shared/formats/drafts'
import type { Crew } from '@shared/crews/schema'
import { groupAlike, rosterOf } from '@shared/crews/roster'
import { countText, headsText, numberText } from '@shared/core/text/format'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import { useCampaign } from '@renderer/stores/campaign'
import { withNone } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { listsOf, scoresOf } from './differences'
import FoldedList from '../../ui/FoldedList.vue'
import type { CharacterPart } from './parts'
import type { PlannedMember } from './plan'

const { part, member, crew } = defineProps<{ part: CharacterPart; member: PlannedMember; crew?: Crew }>()
const emit = defineEmits<{ change: [fields: Partial<CharacterPart>] }>()
const campaign = useCampaign()

const scores = computed(() => scoresOf(member.person))
const lists = computed(() => listsOf(member.person))
const choices = computed(() => {
  const rows = [
    member.suggested ?? member.lookalike ?? [],
    crew ? groupAlike(rosterOf(campaign.state, crew)) : [],
  ].flat()
  const names = new Map(rows.map(({ person }) => [person.id, person.name]))
  return withNone(
    'A new member',
    [...names].map(([value, name]) => ({ value, label: `An update of ${name}` })),
  )
})
const gear = computed(() =>
  part.character.gear.map(({ name, quantity, lc }) => `${headsText(name, quantity)}, LC ${lc}`),
)
const disadvantages = computed(() =>
  member.person.disadvantages.slice(0, part.character.disadvantages.length),
)

const isShortOfScores = STORED_SCORES.some((key) => part.character.scores[key] === undefined)

const setStress = (name: string, on: boolean): void =>
  emit('change', { stress: new Map(part.stress).set(name, on) })
</script>

<template>
  <div class="row top">
    <img v-if="part.portrait" :src="part.portrait" :alt="`Portrait of ${member.person.name}`" />
    <div class="stack tight about">
      <h3 class="truncate">{{ member.person.name }}</h3>
      <p class="row scores">
        <span v-for="key in [...STORED_SCORES, 'dr'] as const" :key="key">
          <span class="muted">{{ SCORE_LABELS[key] }}</span> <b>{{ numberText(scores[key]) }}</b>
        </span>
      </p>
      <p v-for="label in ['Languages', 'Cultures'] as const" :key="label" class="prose">
        <span class="muted">{{ label }}:</span>
        {{ lists[label].map(({ text }) => text).join(', ') || 'none' }}
      </p>
    </div>
    <UiSelect
      v-if="choices.length > 1 && (!member.lookalike || part.personId !== undefined)"
      class="choice"
      :model-value="member.personIds[0] ?? null"
      label="Import as"
      :options="choices"
      @update:model-value="emit('change', { personId: $event })"
    />
  </div>
  <div v-if="member.lookalike && part.personId === undefined" class="callout warn row">
    <p class="grow">This is much like the file that {{ member.lookalike.person.name }} came from.</p>
    <UiButton @click="emit('change', { personId: member.lookalike.person.id })">The same, renamed</UiButton>
    <UiButton @click="emit('change', { personId: null })">Someone else</UiButton>
  </div>
  <div v-if="member.changes" class="callout accent stack tight">
    <template v-if="member.changes.length">
      <ul class="plain row changes" aria-label="Differences">
        <li v-for="(line, at) in member.changes" :key="at">{{ line }}</li>
      </ul>
      <p class="small">Licenses, notes and all else that was added in Crewbook stay.</p>
    </template>
    <p v-else>No differences: this member is up to date.</p>
  </div>
  <div v-if="disadvantages.length" class="row scores" role="group" aria-label="Triggered by stress">
    <span class="muted">Triggered by stress:</span>
    <UiCheck
      v-for="{ name, selfControl, stress } in disadvantages"
      :key="name"
      :model-value="stress"
      :label="`${name} (${selfControl})`"
      @update:model-value="setStress(name, $event)"
    />
  </div>
  <div v-if="gear.length || part.portrait" class="row scores">
    <span class="muted">Also import:</span>
    <UiCheck
      v-if="part.portrait"
      :model-value="Boolean(member.portrait)"
      label="The portrait"
      @update:model-value="emit('change', { withPortrait: $event })"
    />
    <UiCheck
      v-if="gear.length"
      :model-value="part.withGear ?? false"
      :label="`${countText(gear.length, 'item')} of gear with a legality class`"
      @update:model-value="emit('change', { withGear: $event })"
    />
  </div>
  <div>
    <FoldedList label="Attacks" :lines="lists.Attacks.map(({ text }) => text)" open />
    <FoldedList label="Skills" :lines="lists.Skills.map(({ text }) => text)" />
    <FoldedList label="Gear" :lines="gear" />
    <FoldedList label="Left out" :lines="part.character.leftOut" :open="isShortOfScores" />
  </div>
</template>

<style scoped>
.top {
  align-items: start;
  gap: var(--gap);
}

img {
  width: 72px;
  height: 90px;
  border-radius: var(--radius);
  object-fit: cover;
}

.about {
  flex: 1 1 22rem;
}

.choice {
  width: 16rem;
}

.scores,
.changes {
  gap: 2px 16px;
}

.changes {
  font-weight: 600;
}
</style>
