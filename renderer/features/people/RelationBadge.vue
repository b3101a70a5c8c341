<script setup lang="ts">
import type { Relation } from '@shared/people/kinds'
import { RELATION_LABELS, RELATION_TONES } from '@shared/people/text'

defineProps<{ relation: Relation; secret?: boolean }>()
</script>

<template>
  <span :class="['badge', RELATION_TONES[relation]]">{{
    secret ? `Secret ${relation}` : RELATION_LABELS[relation]
  }}</span>
</template>
