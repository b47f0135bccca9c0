import type { MetadataRoute } from "next";

const PAPER = "#f5f1e8";

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: "The Bench",
    short_name: "The Bench",
    description: "Hire an AI agent for one job, and approve every email, text or call on your phone.",
    start_url: "/",
    display: "standalone",
    background_color: PAPER,
    theme_color: PAPER,
    icons: [
      { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "/icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
}
