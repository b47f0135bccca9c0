"use client";
import PageError from "./error";
import "./globals.css";

/** For when the layout itself fails, as it does while the database is away. */
export default function GlobalError() {
  return (
    <html lang="en">
      <body>
        <title>The Bench</title>
        <main className="pt-12">
          <PageError />
        </main>
      </body>
    </html>
  );
}
