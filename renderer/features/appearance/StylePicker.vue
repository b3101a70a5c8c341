<script setup lang="ts">
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { RAGTAG } from '@shared/appearance/kinds'
import { appearanceOf, costMultiplier, headsToDress, monthlyCost } from '@shared/appearance/appearance'
import { parentOf } from '@shared/crews/family'
import { countText, signedText } from '@shared/core/text/format'
import { FACTION_KIND_LABELS } from '@shared/standing/text'
import { useCampaign } from '@renderer/stores/campaign'
import UiCard from '@renderer/ui/UiCard.vue'

const { crew } = defineProps<{ crew: Crew }>()
defineEmits<{ pick: [styleId: string | null] }>()
const campaign = useCampaign()

const heads = computed(() => headsToDress(campaign.state, crew))
const chosenId = computed(() => crew.styleId ?? (crew.parentId ? null : RAGTAG))

const choices = computed(() => {
  const { state, words } = campaign
  const { rules } = state.campaign
  const own = rules.styles.map((style) => ({
    ...style,
    cents: monthlyCost(rules, style, heads.value),
    sum: `${words.money(style.cents)} base × ${costMultiplier(rules, heads.value)} for ${countText(heads.value, 'head')}`,
    impressions: rules.startingReputation
      .filter(({ styleId }) => styleId === style.id)
      .map(({ kind, value }) => `${FACTION_KIND_LABELS[kind]}\u00a0${signedText(value)}`)
      .join(', '),
  }))
  const parent = parentOf(state, crew)
  if (!parent) return own
  const effect = `Whatever ${parent.name} wears, which is ${appearanceOf(state, parent).worn.name} now.`
  return [
    { id: null, name: 'As its parent', effect, cents: 0, sum: 'The parent pays', impressions: '' },
    ...own,
  ]
})
</script>

<template>
  <UiCard
    title="Styles"
    subtitle="Monthly costs at this crew’s size. A month is billed for the style held as it closes."
  >
    <div class="columns styles" role="radiogroup" aria-label="Style">
      <label v-for="style in choices" :key="style.id ?? ''" class="stack tight">
        <span class="row nowrap">
          <input
            type="radio"
            name="style"
            :checked="style.id === chosenId"
            :data-tip="style.sum"
            @change="$emit('pick', style.id)"
          />
          <strong class="grow truncate">{{ style.name }}</strong>
          <span :data-tip="style.sum">{{ campaign.words.money(style.cents) }}</span>
        </span>
        <span class="small muted prose">{{ style.effect }}</span>
        <span v-if="style.impressions" class="small">First meeting: {{ style.impressions }}</span>
      </label>
    </div>
  </UiCard>
</template>

<style scoped>
.styles {
  --min: 16rem;
  align-items: stretch;
  gap: 8px;
}

label {
  padding: 8px 10px;
  border: 1px solid var(--line);
  border-radius: var(--radius);

  &:has(:enabled):hover {
    border-color: var(--line-strong);
    cursor: pointer;
  }

  &:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
}
</style>
