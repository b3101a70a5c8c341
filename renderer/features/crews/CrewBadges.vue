<script setup lang="ts">
import type { Crew } from '@shared/crews/schema'
import { STATUS_LABELS } from '@shared/crews/text/labels'
import VisibilityBadge from '@renderer/ui/VisibilityBadge.vue'

defineProps<{ crew: Crew }>()
</script>

<template>
  <span v-if="crew.status !== 'active'" class="badge bad">{{ STATUS_LABELS[crew.status] }}</span>
  <span v-if="crew.adHoc" class="badge" :data-tip="crew.motivator || undefined">Gathering</span>
  <VisibilityBadge :visibility="crew.visibility" />
  <span v-if="crew.archived" class="badge">Archived</span>
</template>
