// The page that stands in for any other while the server is away.

async function tryAgain() {
  const answer = await fetch("/api/options", { signal: AbortSignal.timeout(5000) }).catch(() => null);
  if (answer?.ok) location.reload();
  else setTimeout(tryAgain, 1000);
}

setTimeout(tryAgain, 1000);
