<!-- @component Keeps a screen that nobody touches from going to sleep. -->
<script lang="ts">
  /**
   * Over plain HTTP there is no wake lock. Browsers also stay awake for a live video that is in
   * view, however small or silent it is, so this films a blank canvas.
   */
  function film(video: HTMLVideoElement) {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
    const pen = canvas.getContext("2d")!;
    video.srcObject = canvas.captureStream();
    const frames = setInterval(() => {
      pen.fillRect(0, 0, 2, 2);
      if (video.paused) video.play().catch(() => {});
    }, 1000);
    return () => clearInterval(frames);
  }

  // A browser lets go of the lock whenever the tab is hidden.
  const lock = () => navigator.wakeLock?.request().catch(() => {});
  lock();
</script>

<svelte:document onvisibilitychange={lock} />

{#if !navigator.wakeLock}<video muted playsinline aria-hidden="true" {@attach film}></video>{/if}

<style>
  video {
    position: fixed;
    bottom: 0;
    left: 0;
    width: 2px;
    height: 2px;
  }
</style>
