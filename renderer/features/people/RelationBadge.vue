<script setup lang="ts">
import type { Relation } from '@shared/people/kinds'
import { RELATION_LABELS } from '@shared/people/text'

const TONES: Record<Relation, string> = { acquaintance: '', ally: 'good', enemy: 'bad' }
defineProps<{ relation: Relation }>()
</script>

<template>
  <span :class="['badge', TONES[relation]]">{{ RELATION_LABELS[relation] }}</span>
</template>
