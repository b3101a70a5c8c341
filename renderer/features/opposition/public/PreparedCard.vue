<script setup lang="ts">
import { computed } from 'vue'
import { SIDES } from '@shared/core/sides'
import { ableCrews } from '@shared/opposition/lineup'
import type { PreparedEncounter } from '@shared/opposition/schema'
import { findTemplate } from '@shared/opposition/templates'
import { squadText } from '@shared/opposition/text'
import { RecordEmblem } from '@renderer/features/emblems/public/emblems'
import NoteText from '@renderer/features/notes/public/NoteText.vue'
import { useCampaign } from '@renderer/stores/campaign'
import SideBadge from '@renderer/ui/SideBadge.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import { preparedActions } from '../preparedActions'

const { prepared } = defineProps<{ prepared: PreparedEncounter }>()
const campaign = useCampaign()

const actions = computed(() => preparedActions(prepared))
const sides = computed(() => {
  const { state, words } = campaign
  const able = ableCrews(state, prepared)
  const entrants = [
    ...prepared.crews.map((each) => ({
      side: each.side,
      record: state.crews.get(each.crewId) ?? { id: each.crewId },
      text: words.name(each.crewId) + (able.includes(each) ? '' : ' (cannot take part)'),
    })),
    ...prepared.squads.map((squad) => ({
      side: squad.side,
      record: { id: squad.templateId, ...findTemplate(state, squad.templateId)?.look },
      text: squadText(state, squad),
    })),
  ]
  return SIDES.map((side) => ({ side, entrants: entrants.filter((each) => each.side === side) })).filter(
    (each) => each.entrants.length > 0,
  )
})
</script>

<template>
  <article class="stack prepared" :aria-label="prepared.name">
    <h3 class="truncate">{{ prepared.name }}</h3>
    <NoteText v-if="prepared.notes" class="small muted" :text="prepared.notes" />
    <div class="columns sides">
      <div v-for="{ side, entrants } in sides" :key="side" class="stack tight">
        <div><SideBadge :side /></div>
        <p v-for="({ record, text }, index) in entrants" :key="index" class="row nowrap">
          <RecordEmblem :record /><span class="truncate">{{ text }}</span>
        </p>
      </div>
    </div>
    <RecordBacklinks :id="prepared.id" />
    <div class="row tight">
      <UiButton :icon="actions.start.icon" :aria-label="actions.start.label" @click="actions.start.run()"
        >Start</UiButton
      >
      <UiButton :icon="actions.odds.icon" :aria-label="actions.odds.label" @click="actions.odds.run()"
        >Odds</UiButton
      >
      <IconButton class="push" :action="actions.edit" />
      <IconButton :action="actions.print" />
      <IconButton :action="actions.remove" />
    </div>
  </article>
</template>

<style scoped>
.prepared {
  gap: 8px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}

.sides {
  --min: 9rem;
}
</style>
