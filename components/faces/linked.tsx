"use client";
import { createContext, createElement, Fragment, type ReactNode, useContext } from "react";
import { type Author, gateFor, splitLinks } from "./link-gate";

const Writer = createContext<Author>({ agent: "" });
const Pass = createContext("");

export function LinkPass({ pass, children }: { pass: string; children: ReactNode }) {
  return <Pass value={pass}>{children}</Pass>;
}

/** Says who wrote the links inside it. */
export function WrittenBy({ author, children }: { author: Author; children: ReactNode }) {
  return <Writer value={author}>{children}</Writer>;
}

export const useGate = (url: string): string => gateFor(url, useContext(Writer), useContext(Pass));

export function GateLink({ url, children }: { url: string; children?: ReactNode }) {
  return (
    <a href={useGate(url)} target="_blank" rel="noreferrer" className="link">
      {children ?? url}
    </a>
  );
}

/** Somebody's plain text, whole, with each link opening the Link Gate. */
export function Linked({ text }: { text: string }) {
  const pieces = splitLinks(text).map((piece, place) => (place % 2 ? createElement(GateLink, { url: piece }) : piece));
  return createElement(Fragment, null, ...pieces);
}

export function Prose({ text, className = "" }: { text: string; className?: string }) {
  return (
    <p dir="auto" className={`whitespace-pre-wrap ${className}`}>
      <Linked text={text} />
    </p>
  );
}
