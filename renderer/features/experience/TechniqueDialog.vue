<script setup lang="ts">
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { editTechnique, learnTechnique } from '@shared/experience/commands/experience'
import type { Crew } from '@shared/crews/schema'
import type { Technique } from '@shared/experience/schema'
import { BONUS_KINDS } from '@shared/encounter/kinds'
import { STARTER_TECHNIQUES, type TechniqueFields } from '@shared/experience/starterTechniques'
import { experienceOf, unspentXp } from '@shared/experience/xp'
import { numberText } from '@shared/core/text/format'
import { effectText, ROLL_LABELS } from '@shared/encounter/text/rolls'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { crew, technique } = defineProps<{ crew: Crew; technique?: Technique }>()
const campaign = useCampaign()
const experience = experienceOf(campaign.state, crew.id)

const BLANK: TechniqueFields = { name: '', xpCost: 5, fpCost: 0, text: '', effect: null }
const EFFECTS: { value: Technique['effect']; label: string }[] = [
  { value: null, label: effectText({ effect: null }) },
  { value: { kind: 'bonus', roll: 'st', value: 1 }, label: 'A bonus to a kind of roll' },
  { value: { kind: 'highestWill' }, label: effectText({ effect: { kind: 'highestWill' } }) },
  { value: { kind: 'openingFright' }, label: 'A Fright Check as combat opens (Terrifying only)' },
]
const ROLLS = BONUS_KINDS.map((value) => ({ value, label: ROLL_LABELS[value] }))
const starters = [
  { value: BLANK, label: 'A technique of your own' },
  ...STARTER_TECHNIQUES.filter(({ name }) => !experience.techniques.some((known) => known.name === name)).map(
    (value) => ({
      value,
      label: `${value.name} (${numberText(value.xpCost)} XP)`,
    }),
  ),
]

const starter = shallowRef(BLANK)
const fields = shallowReactive({ ...(technique ?? BLANK) })
watch(starter, (chosen) => Object.assign(fields, chosen))

const effectChoice = computed(
  () => EFFECTS.find(({ value }) => value?.kind === fields.effect?.kind)?.value ?? null,
)
const bonus = computed(() => (fields.effect?.kind === 'bonus' ? fields.effect : null))

function save(): Promise<unknown> {
  const input = { crewId: crew.id, fields: { ...fields } }
  return technique
    ? campaign.dispatch(editTechnique, { ...input, techniqueId: technique.id })
    : campaign.dispatch(learnTechnique, input)
}
</script>

<template>
  <UiDialog
    :title="technique ? `Edit ${technique.name}` : 'Learn a technique'"
    :action="save"
    :action-label="technique ? 'Keep changes' : 'Learn'"
  >
    <UiSelect v-if="!technique" v-model="starter" label="Start from" :options="starters" />
    <UiField v-model="fields.name" label="Name" />
    <div class="columns pair">
      <UiField
        v-if="!technique"
        v-model="fields.xpCost"
        label="XP cost"
        :codec="integer"
        :hint="`The crew has ${numberText(unspentXp(experience))}.`"
      />
      <UiField v-model="fields.fpCost" label="FP for each use" :codec="integer" />
    </div>
    <UiSelect
      :model-value="effectChoice"
      label="Effect"
      :options="EFFECTS"
      @update:model-value="fields.effect = $event"
    />
    <div v-if="bonus" class="columns pair">
      <UiField
        :model-value="bonus.value"
        label="Bonus"
        :codec="integer"
        @update:model-value="fields.effect = { ...bonus, value: $event }"
      />
      <UiSelect
        :model-value="bonus.roll"
        label="To"
        :options="ROLLS"
        @update:model-value="fields.effect = { ...bonus, roll: $event }"
      />
    </div>
    <UiField v-model="fields.text" label="Description" multiline />
  </UiDialog>
</template>

<style scoped>
.pair {
  --min: 8rem;
}
</style>
