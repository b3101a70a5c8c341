<script setup lang="ts">
import { computed } from 'vue'
import { countText } from '@shared/core/text/format'
import { takeTodaysFigures } from '@shared/money/commands/preview'
import { chargeText, lineName } from '@shared/money/text/upkeep'
import { todaysFigures } from '@shared/money/upkeep/today'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import ChangeList from './ChangeList.vue'

const campaign = useCampaign()

const rows = computed(() => {
  const { words } = campaign
  return todaysFigures(campaign.state).flatMap(({ key, then, today }) => {
    const line = today ?? then
    if (!line) return []
    const was = then && then.subjectId !== line.subjectId ? `, was ${words.name(then.subjectId)}` : ''
    const [from, to] = [chargeText(then, words), chargeText(today, words)]
    return { key, name: lineName(line, words), detail: `${words.name(line.crewId)}${was}`, from, to }
  })
})

const take = (keys?: string[]): unknown =>
  campaign.act(takeTodaysFigures, { month: campaign.state.campaign.month, keys })
</script>

<template>
  <section v-if="rows.length > 0" class="callout accent" aria-label="Changed since">
    <div class="row">
      <p class="grow">
        <b>{{ countText(rows.length, 'line has', 'lines have') }} changed since.</b>
        <span class="small advice">The old figure stays unless you take today’s.</span>
      </p>
      <UiButton v-if="rows.length > 1" @click="take()">Take all</UiButton>
    </div>
    <ChangeList v-slot="{ row }" label="Lines that have changed since" :rows>
      <UiButton kind="quiet" :aria-label="`Take today’s figure for ${row.name}`" @click="take([row.key])"
        >Take</UiButton
      >
    </ChangeList>
  </section>
</template>

<style scoped>
.advice {
  display: block;
}
</style>
