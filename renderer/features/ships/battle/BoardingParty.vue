<script setup lang="ts">
import { computed } from 'vue'
import { capitalized, numberText } from '@shared/core/text/format'
import { activeCrews } from '@shared/crews/family'
import { QUALITY_LABELS } from '@shared/opposition/kinds'
import type { Troops } from '@shared/opposition/schema'
import { crewTemplatesOf, findTemplate } from '@shared/opposition/templates'
import { armsText } from '@shared/opposition/text'
import { type BoardingPart, headsFor, usualTroops } from '@shared/ships/boarders'
import type { Boarder } from '@shared/ships/commands/boarding'
import type { Situation } from '@shared/ships/morale/situation'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions, optionsFrom, withNone } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'

/** Whom one ship sends into a boarding. */
const { situation, part } = defineProps<{ situation: Situation; part: BoardingPart }>()
const party = defineModel<Boarder>({ required: true })
const { state } = useCampaign()

const crewId = computed(() => party.value.crewId ?? situation.ship.crewId)
const crews = computed(() => {
  const all = namedOptions(activeCrews(state))
  return situation.ship.crewId ? all : withNone(`${numberText(headsFor(situation, part))} of its hands`, all)
})
const troops = computed(() => party.value.troops ?? usualTroops(state, situation.ship))
const template = computed(() => findTemplate(state, troops.value.templateId))

const arm = (fields: Partial<Troops>): void =>
  void (party.value = { ...party.value, troops: { ...troops.value, ...fields } })
</script>

<template>
  <div class="stack">
    <UiSelect
      :model-value="crewId"
      :label="capitalized(part)"
      :options="crews"
      @update:model-value="party = { ...party, crewId: $event }"
    />
    <template v-if="crewId === null && template">
      <UiSelect
        :model-value="troops.templateId"
        :label="`The ${part} fight as`"
        :options="namedOptions(crewTemplatesOf(state))"
        @update:model-value="arm({ templateId: $event })"
      />
      <UiSelect
        :model-value="troops.quality"
        :label="`Quality of the ${part}`"
        :options="optionsFrom(QUALITY_LABELS)"
        @update:model-value="arm({ quality: $event })"
      />
      <p class="small muted">{{ armsText(template, troops.quality) }}</p>
    </template>
  </div>
</template>
