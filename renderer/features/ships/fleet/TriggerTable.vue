<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import { FEARS } from '@shared/ships/kinds'
import { FEAR_EFFECTS, FEAR_LABELS, moraleNotes, triggerTable } from '@shared/ships/text/morale'

const campaign = useCampaign()
const rules = computed(() => campaign.state.campaign.rules.morale)
const notes = computed(() => [
  ...moraleNotes(rules.value),
  ...FEARS.map((fear) => ({ title: FEAR_LABELS[fear], text: FEAR_EFFECTS[fear] })),
])
</script>

<template>
  <table class="table" aria-label="Morale triggers">
    <thead>
      <tr>
        <th scope="col" class="numeric">d12</th>
        <th scope="col">Trigger</th>
        <th scope="col" class="numeric">DC</th>
        <th scope="col">Result</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ row, name, dc, result } in triggerTable(rules)" :key="row">
        <td class="numeric muted">{{ row }}</td>
        <th scope="row" class="nowrap">{{ name }}</th>
        <td class="numeric">{{ dc }}</td>
        <td>{{ result }}</td>
      </tr>
    </tbody>
  </table>
  <dl class="columns notes">
    <div v-for="{ title, text } in notes" :key="title">
      <dt class="eyebrow">{{ title }}</dt>
      <dd class="small">{{ text }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.table :is(td, th) {
  height: auto;
  padding-block: 4px;
}

.notes {
  --min: 15rem;
}
</style>
