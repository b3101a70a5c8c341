<script setup lang="ts">
import { computed } from 'vue'
import type { Answer, Doubt } from '@shared/formats/sheets/doubts'
import type { Layout } from '@shared/formats/sheets/layout'
import { countText, numberText } from '@shared/core/text/format'
import UiButton from '@renderer/ui/UiButton.vue'

const MOST = 200

const { doubts, layout } = defineProps<{ doubts: Doubt[]; layout: Layout }>()
const emit = defineEmits<{ change: [layout: Layout] }>()

const open = computed(() => doubts.filter(({ row }) => !layout.answers?.[row]))
const labels = computed<Record<Answer, string>>(() => ({
  keep: layout.kind === 'roster' ? 'A member' : 'An entry',
  leaveOut: 'Leave out',
}))

function settle(rows: Pick<Doubt, 'row'>[], answer: Answer): void {
  const given = Object.fromEntries(rows.map(({ row }) => [row, answer]))
  emit('change', { ...layout, answers: { ...layout.answers, ...given } })
}
</script>

<template>
  <div :class="['callout stack tight', open.length ? 'warn' : 'accent']">
    <div class="row">
      <b class="grow">
        {{
          open.length
            ? `${countText(open.length, 'doubtful row')} to decide`
            : 'Every doubtful row is decided'
        }}
      </b>
      <template v-if="doubts.length > 1">
        <UiButton kind="quiet" @click="settle(open.length ? open : doubts, 'keep')">
          Keep {{ open.length % doubts.length ? 'the rest' : 'all' }}
        </UiButton>
        <UiButton kind="quiet" @click="settle(open.length ? open : doubts, 'leaveOut')">
          Leave out {{ open.length % doubts.length ? 'the rest' : 'all' }}
        </UiButton>
      </template>
    </div>
    <ul class="plain stack tight" aria-label="Doubtful rows">
      <li v-for="{ row, message } in doubts.slice(0, MOST)" :key="row">
        <div class="row" role="group" :aria-label="message">
          <span class="grow">{{ message }}</span>
          <UiButton
            v-for="(label, answer) in labels"
            :key="answer"
            :kind="layout.answers?.[row] === answer ? 'primary' : 'plain'"
            :aria-pressed="layout.answers?.[row] === answer"
            @click="settle([{ row }], answer)"
          >
            {{ label }}
          </UiButton>
        </div>
      </li>
      <li v-if="doubts.length > MOST">And {{ numberText(doubts.length - MOST) }} more.</li>
    </ul>
  </div>
</template>

<style scoped>
ul {
  max-height: 11rem;
  padding: 2px;
  overflow: auto;
}
</style>
