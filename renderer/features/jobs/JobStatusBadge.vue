<script setup lang="ts">
import type { JobStatus } from '@shared/jobs/kinds'
import { JOB_STATUS_LABELS } from '@shared/jobs/text'

const TONES: Record<JobStatus, string> = {
  offered: 'warn',
  accepted: 'accent',
  declined: '',
  succeeded: 'good',
  failed: 'bad',
}
defineProps<{ status: JobStatus }>()
</script>

<template>
  <span :class="['badge', TONES[status]]">{{ JOB_STATUS_LABELS[status] }}</span>
</template>
