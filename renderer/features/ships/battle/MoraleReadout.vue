<script setup lang="ts">
import { computed } from 'vue'
import type { Battle } from '@shared/ships/battleSchema'
import { CASCADE_FAILURES } from '@shared/ships/morale/outcome'
import { commandModifier } from '@shared/ships/morale/save'
import type { Situation } from '@shared/ships/morale/situation'
import { dueTexts } from '@shared/ships/text/battle'
import { capitalized, listText } from '@shared/core/text/format'
import { modifierText, saveArithmetic } from '@shared/ships/text/morale'

const { situation, battle } = defineProps<{ situation: Situation; battle: Battle; brief: boolean }>()

const save = computed(() => commandModifier(situation))
const failures = computed(() => situation.combatant.failures)
const failuresTip = computed(() => {
  const rounds = [...new Set(failures.value)].map(String)
  const when = rounds.length > 0 ? `Failed in round${rounds.length > 1 ? 's' : ''} ${listText(rounds)}. ` : ''
  return `${when}The third failure within three rounds is a cascade.`
})
/** Lets a line break between terms only. */
const unbroken = (sum: string): string => sum.replace(/ (?![+−] )/g, '\u00a0')
const due = computed(() => capitalized(dueTexts(situation, battle).join('; ')))
</script>

<template>
  <div v-if="brief" class="small">
    <div class="row tight nowrap line">
      <span v-if="save" tabindex="0" :data-tip="saveArithmetic(save.terms)"
        >Save <b>{{ modifierText(save.value) }}</b></span
      >
      <span v-else class="bad">Nobody can roll</span>
      <span
        class="row tight nowrap grow"
        tabindex="0"
        role="img"
        :aria-label="`${failures.length} of ${CASCADE_FAILURES} to cascade`"
        :data-tip="failuresTip"
      >
        <span v-for="pip in CASCADE_FAILURES" :key="pip" :class="['pip', { lit: pip <= failures.length }]" />
      </span>
      <slot />
    </div>
    <p v-if="due" class="warn">{{ due }}</p>
  </div>
  <dl v-else class="readout small">
    <dt class="eyebrow">Save</dt>
    <dd v-if="save" class="row nowrap">
      <span class="figure">{{ modifierText(save.value) }}</span>
      <span class="sum muted">{{ unbroken(saveArithmetic(save.terms)) }}</span>
    </dd>
    <dd v-else class="bad">Nobody can roll</dd>
    <dt class="eyebrow">Leader</dt>
    <dd class="truncate">{{ situation.commander?.person.name ?? 'Nobody' }}</dd>
    <dt class="eyebrow">Fails</dt>
    <dd class="row tight nowrap" tabindex="0" :data-tip="failuresTip">
      <span v-for="pip in CASCADE_FAILURES" :key="pip" :class="['pip', { lit: pip <= failures.length }]" />
      {{ failures.length }} of {{ CASCADE_FAILURES }} to cascade
    </dd>
    <dt class="eyebrow">Due</dt>
    <dd class="row nowrap line">
      <span :class="['grow due', due ? 'warn' : 'muted']">{{ due || 'Nothing' }}</span>
      <slot />
    </dd>
  </dl>
</template>

<style scoped>
.readout {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: start;
  align-items: baseline;
  gap: 1px 8px;
}

.line {
  min-height: 24px;
}

.due,
.sum {
  line-height: 1.2;
  white-space: normal;
}

.pip {
  width: 12px;
  height: 8px;
  border: 1px solid var(--line-strong);
  transform: skewX(-20deg);
}

.lit {
  border-color: var(--bad);
  background: var(--bad);
}
</style>
