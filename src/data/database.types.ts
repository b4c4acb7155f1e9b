
export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[]

export type Database = {
  
  "public": {
          Tables: {
            "admin_sessions": {
                  Row: {
                    "device_info": NonNullable<Json>,"expires_at": string,"failed_attempts": number,"id": number,"ip_address": string,"is_active": boolean,"last_activity": string,"location": string,"login_method": string,"login_time": string,"logout_time": string | null,"security_level": string,"session_id": string,"user_agent": string
                  }
                  ComputedFields: never
                  Insert: {
                    "device_info"?: NonNullable<Json>,"expires_at": string,"failed_attempts"?: number,"id"?: never,"ip_address"?: string,"is_active"?: boolean,"last_activity"?: string,"location"?: string,"login_method"?: string,"login_time"?: string,"logout_time"?: string | null,"security_level"?: string,"session_id": string,"user_agent"?: string
                  }
                  Update: {
                    "device_info"?: NonNullable<Json>,"expires_at"?: string,"failed_attempts"?: number,"id"?: never,"ip_address"?: string,"is_active"?: boolean,"last_activity"?: string,"location"?: string,"login_method"?: string,"login_time"?: string,"logout_time"?: string | null,"security_level"?: string,"session_id"?: string,"user_agent"?: string
                  }
                  Relationships: [
                    
                  ]
                },"advertise_settings": {
                  Row: {
                    "id": number,"shows_traffic": boolean
                  }
                  ComputedFields: never
                  Insert: {
                    "id"?: number,"shows_traffic"?: boolean
                  }
                  Update: {
                    "id"?: number,"shows_traffic"?: boolean
                  }
                  Relationships: [
                    
                  ]
                },"affiliate_links": {
                  Row: {
                    "checked_at": string | null,"due_at": string,"reason": string,"tool_id": number,"url": string,"verdict": string
                  }
                  ComputedFields: never
                  Insert: {
                    "checked_at"?: string | null,"due_at"?: string,"reason"?: string,"tool_id": number,"url": string,"verdict"?: string
                  }
                  Update: {
                    "checked_at"?: string | null,"due_at"?: string,"reason"?: string,"tool_id"?: number,"url"?: string,"verdict"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "affiliate_links_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: true
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"app_theme": {
                  Row: {
                    "name": string,"value": string
                  }
                  ComputedFields: never
                  Insert: {
                    "name": string,"value": string
                  }
                  Update: {
                    "name"?: string,"value"?: string
                  }
                  Relationships: [
                    
                  ]
                },"attention_dismissals": {
                  Row: {
                    "created_at": string,"kind": string,"subject": string,"tool_id": number
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"kind": string,"subject": string,"tool_id": number
                  }
                  Update: {
                    "created_at"?: string,"kind"?: string,"subject"?: string,"tool_id"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "attention_dismissals_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"audit_log": {
                  Row: {
                    "action": string,"created_at": string,"id": number,"items": NonNullable<Json>,"job": string | null,"label": string | null,"row_count": number,"subject": string
                  }
                  ComputedFields: never
                  Insert: {
                    "action": string,"created_at"?: string,"id"?: number,"items"?: NonNullable<Json>,"job"?: string | null,"label"?: string | null,"row_count": number,"subject": string
                  }
                  Update: {
                    "action"?: string,"created_at"?: string,"id"?: number,"items"?: NonNullable<Json>,"job"?: string | null,"label"?: string | null,"row_count"?: number,"subject"?: string
                  }
                  Relationships: [
                    
                  ]
                },"booking_daily_stats": {
                  Row: {
                    "booking_id": number,"clicks": number,"day": string,"impressions": number
                  }
                  ComputedFields: never
                  Insert: {
                    "booking_id": number,"clicks"?: number,"day": string,"impressions"?: number
                  }
                  Update: {
                    "booking_id"?: number,"clicks"?: number,"day"?: string,"impressions"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "booking_daily_stats_booking_id_fkey"
      columns: ["booking_id"]
isOneToOne: false
      referencedRelation: "sponsor_bookings"
      referencedColumns: ["id"]
    }
                  ]
                },"categories": {
                  Row: {
                    "created_at": string,"icon": string | null,"id": number,"introduction": string | null,"name": string,"slug": string,"sort_order": number | null
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"icon"?: string | null,"id"?: number,"introduction"?: string | null,"name": string,"slug"?: string,"sort_order"?: number | null
                  }
                  Update: {
                    "created_at"?: string,"icon"?: string | null,"id"?: number,"introduction"?: string | null,"name"?: string,"slug"?: string,"sort_order"?: number | null
                  }
                  Relationships: [
                    
                  ]
                },"collection_picks": {
                  Row: {
                    "collection_id": number,"note": string,"place": number,"tool_id": number
                  }
                  ComputedFields: never
                  Insert: {
                    "collection_id": number,"note"?: string,"place": number,"tool_id": number
                  }
                  Update: {
                    "collection_id"?: number,"note"?: string,"place"?: number,"tool_id"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "collection_picks_collection_id_fkey"
      columns: ["collection_id"]
isOneToOne: false
      referencedRelation: "collections"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "collection_picks_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"collections": {
                  Row: {
                    "created_at": string,"deleted_at": string | null,"id": number,"introduction": string,"is_published": boolean,"slug": string,"title": string,"updated_at": string
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"deleted_at"?: string | null,"id"?: number,"introduction"?: string,"is_published"?: boolean,"slug": string,"title": string,"updated_at"?: string
                  }
                  Update: {
                    "created_at"?: string,"deleted_at"?: string | null,"id"?: number,"introduction"?: string,"is_published"?: boolean,"slug"?: string,"title"?: string,"updated_at"?: string
                  }
                  Relationships: [
                    
                  ]
                },"contact_messages": {
                  Row: {
                    "created_at": string,"email": string,"id": number,"message": string,"name": string,"read_at": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"email": string,"id"?: number,"message": string,"name": string,"read_at"?: string | null
                  }
                  Update: {
                    "created_at"?: string,"email"?: string,"id"?: number,"message"?: string,"name"?: string,"read_at"?: string | null
                  }
                  Relationships: [
                    
                  ]
                },"imports": {
                  Row: {
                    "added_count": number,"created_at": string,"file_name": string,"finished_at": string | null,"id": number,"tool_count": number,"undone_at": string | null,"updated_count": number
                  }
                  ComputedFields: never
                  Insert: {
                    "added_count"?: number,"created_at"?: string,"file_name": string,"finished_at"?: string | null,"id"?: number,"tool_count": number,"undone_at"?: string | null,"updated_count"?: number
                  }
                  Update: {
                    "added_count"?: number,"created_at"?: string,"file_name"?: string,"finished_at"?: string | null,"id"?: number,"tool_count"?: number,"undone_at"?: string | null,"updated_count"?: number
                  }
                  Relationships: [
                    
                  ]
                },"link_checks": {
                  Row: {
                    "change": Json | null,"checked_at": string | null,"detail": string | null,"due_at": string,"failure_counted_at": string | null,"failures": number,"fingerprint": Json | null,"left_domain": boolean,"moved_to": string | null,"state": string | null,"state_since": string | null,"tool_id": number
                  }
                  ComputedFields: never
                  Insert: {
                    "change"?: Json | null,"checked_at"?: string | null,"detail"?: string | null,"due_at"?: string,"failure_counted_at"?: string | null,"failures"?: number,"fingerprint"?: Json | null,"left_domain"?: boolean,"moved_to"?: string | null,"state"?: string | null,"state_since"?: string | null,"tool_id": number
                  }
                  Update: {
                    "change"?: Json | null,"checked_at"?: string | null,"detail"?: string | null,"due_at"?: string,"failure_counted_at"?: string | null,"failures"?: number,"fingerprint"?: Json | null,"left_domain"?: boolean,"moved_to"?: string | null,"state"?: string | null,"state_since"?: string | null,"tool_id"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "link_checks_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: true
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"price_changes": {
                  Row: {
                    "day": string,"from_price": NonNullable<Json>,"to_price": NonNullable<Json>,"tool_id": number
                  }
                  ComputedFields: never
                  Insert: {
                    "day": string,"from_price": NonNullable<Json>,"to_price": NonNullable<Json>,"tool_id": number
                  }
                  Update: {
                    "day"?: string,"from_price"?: NonNullable<Json>,"to_price"?: NonNullable<Json>,"tool_id"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "price_changes_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"proposals": {
                  Row: {
                    "found_on": string,"id": number,"maker": string | null,"origin": string,"quote": string | null,"replaces": Json | null,"source_url": string | null,"status": string,"subject": string,"tool_id": number,"undo": Json | null,"value": NonNullable<Json>
                  }
                  ComputedFields: never
                  Insert: {
                    "found_on"?: string,"id"?: number,"maker"?: string | null,"origin": string,"quote"?: string | null,"replaces"?: Json | null,"source_url"?: string | null,"status"?: string,"subject": string,"tool_id": number,"undo"?: Json | null,"value": NonNullable<Json>
                  }
                  Update: {
                    "found_on"?: string,"id"?: number,"maker"?: string | null,"origin"?: string,"quote"?: string | null,"replaces"?: Json | null,"source_url"?: string | null,"status"?: string,"subject"?: string,"tool_id"?: number,"undo"?: Json | null,"value"?: NonNullable<Json>
                  }
                  Relationships: [
                    {
      foreignKeyName: "proposals_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"search_daily_stats": {
                  Row: {
                    "day": string,"had_results": boolean,"searches": number,"term": string
                  }
                  ComputedFields: never
                  Insert: {
                    "day": string,"had_results": boolean,"searches"?: number,"term": string
                  }
                  Update: {
                    "day"?: string,"had_results"?: boolean,"searches"?: number,"term"?: string
                  }
                  Relationships: [
                    
                  ]
                },"search_synonyms": {
                  Row: {
                    "id": number,"phrases": (string)[]
                  }
                  ComputedFields: never
                  Insert: {
                    "id"?: number,"phrases": (string)[]
                  }
                  Update: {
                    "id"?: number,"phrases"?: (string)[]
                  }
                  Relationships: [
                    
                  ]
                },"sessions": {
                  Row: {
                    "country_code": string | null,"created_at": string,"id": number,"last_seen_at": string,"pages_opened": number,"path": string,"session_hash": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "country_code"?: string | null,"created_at"?: string,"id"?: number,"last_seen_at"?: string,"pages_opened"?: number,"path"?: string,"session_hash"?: string | null
                  }
                  Update: {
                    "country_code"?: string | null,"created_at"?: string,"id"?: number,"last_seen_at"?: string,"pages_opened"?: number,"path"?: string,"session_hash"?: string | null
                  }
                  Relationships: [
                    
                  ]
                },"site_file_baseline": {
                  Row: {
                    "baseline_created": string,"file_hash": string,"file_path": string,"file_size": number,"file_type": string,"id": number,"is_monitored": boolean,"last_modified": string
                  }
                  ComputedFields: never
                  Insert: {
                    "baseline_created"?: string,"file_hash": string,"file_path": string,"file_size"?: number,"file_type"?: string,"id"?: never,"is_monitored"?: boolean,"last_modified"?: string
                  }
                  Update: {
                    "baseline_created"?: string,"file_hash"?: string,"file_path"?: string,"file_size"?: number,"file_type"?: string,"id"?: never,"is_monitored"?: boolean,"last_modified"?: string
                  }
                  Relationships: [
                    
                  ]
                },"site_file_changes": {
                  Row: {
                    "action_taken": string | null,"change_type": string,"detected_at": string,"file_path": string,"file_type": string,"found_by": string,"id": number,"is_reviewed": boolean,"new_hash": string | null,"new_size": number | null,"old_hash": string | null,"old_size": number | null,"reviewed_at": string | null,"reviewed_by": string | null,"risk_level": string
                  }
                  ComputedFields: never
                  Insert: {
                    "action_taken"?: string | null,"change_type": string,"detected_at"?: string,"file_path": string,"file_type"?: string,"found_by"?: string,"id"?: never,"is_reviewed"?: boolean,"new_hash"?: string | null,"new_size"?: number | null,"old_hash"?: string | null,"old_size"?: number | null,"reviewed_at"?: string | null,"reviewed_by"?: string | null,"risk_level"?: string
                  }
                  Update: {
                    "action_taken"?: string | null,"change_type"?: string,"detected_at"?: string,"file_path"?: string,"file_type"?: string,"found_by"?: string,"id"?: never,"is_reviewed"?: boolean,"new_hash"?: string | null,"new_size"?: number | null,"old_hash"?: string | null,"old_size"?: number | null,"reviewed_at"?: string | null,"reviewed_by"?: string | null,"risk_level"?: string
                  }
                  Relationships: [
                    
                  ]
                },"site_settings": {
                  Row: {
                    "name": string,"value": NonNullable<Json>
                  }
                  ComputedFields: never
                  Insert: {
                    "name": string,"value": NonNullable<Json>
                  }
                  Update: {
                    "name"?: string,"value"?: NonNullable<Json>
                  }
                  Relationships: [
                    
                  ]
                },"site_texts": {
                  Row: {
                    "body": string | null,"name": string,"updated_at": string
                  }
                  ComputedFields: never
                  Insert: {
                    "body"?: string | null,"name": string,"updated_at"?: string
                  }
                  Update: {
                    "body"?: string | null,"name"?: string,"updated_at"?: string
                  }
                  Relationships: [
                    
                  ]
                },"sponsor_bookings": {
                  Row: {
                    "buyer_id": number | null,"currency": string | null,"ends_on": string | null,"first_day": string,"id": number,"last_tool_id": number,"price": number | null,"starts_on": string | null,"stopped_on": string | null,"tool_id": number | null,"tool_name": string,"tool_url": string
                  }
                  ComputedFields: never
                  Insert: {
                    "buyer_id"?: number | null,"currency"?: string | null,"ends_on"?: string | null,"first_day": string,"id"?: number,"last_tool_id": number,"price"?: number | null,"starts_on"?: string | null,"stopped_on"?: string | null,"tool_id"?: number | null,"tool_name": string,"tool_url": string
                  }
                  Update: {
                    "buyer_id"?: number | null,"currency"?: string | null,"ends_on"?: string | null,"first_day"?: string,"id"?: number,"last_tool_id"?: number,"price"?: number | null,"starts_on"?: string | null,"stopped_on"?: string | null,"tool_id"?: number | null,"tool_name"?: string,"tool_url"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "sponsor_bookings_buyer_id_fkey"
      columns: ["buyer_id"]
isOneToOne: false
      referencedRelation: "sponsor_buyers"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "sponsor_bookings_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"sponsor_buyers": {
                  Row: {
                    "id": number,"name": string,"token": string
                  }
                  ComputedFields: never
                  Insert: {
                    "id"?: number,"name": string,"token"?: string
                  }
                  Update: {
                    "id"?: number,"name"?: string,"token"?: string
                  }
                  Relationships: [
                    
                  ]
                },"sponsor_daily_stats": {
                  Row: {
                    "clicks": number,"day": string,"impressions": number,"is_booked": boolean,"tool_id": number
                  }
                  ComputedFields: never
                  Insert: {
                    "clicks"?: number,"day": string,"impressions"?: number,"is_booked"?: boolean,"tool_id": number
                  }
                  Update: {
                    "clicks"?: number,"day"?: string,"impressions"?: number,"is_booked"?: boolean,"tool_id"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "sponsor_daily_stats_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"sponsor_offers": {
                  Row: {
                    "description": string,"payment_url": string | null,"place": number,"price": string,"title": string
                  }
                  ComputedFields: never
                  Insert: {
                    "description"?: string,"payment_url"?: string | null,"place": number,"price"?: string,"title": string
                  }
                  Update: {
                    "description"?: string,"payment_url"?: string | null,"place"?: number,"price"?: string,"title"?: string
                  }
                  Relationships: [
                    
                  ]
                },"submission_daily_stats": {
                  Row: {
                    "day": string,"submissions": number
                  }
                  ComputedFields: never
                  Insert: {
                    "day": string,"submissions": number
                  }
                  Update: {
                    "day"?: string,"submissions"?: number
                  }
                  Relationships: [
                    
                  ]
                },"tool_clicks": {
                  Row: {
                    "created_at": string,"id": number,"tool_id": number | null
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"id"?: number,"tool_id"?: number | null
                  }
                  Update: {
                    "created_at"?: string,"id"?: number,"tool_id"?: number | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "tool_clicks_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"tool_daily_stats": {
                  Row: {
                    "clicks": number,"day": string,"tool_id": number,"views": number
                  }
                  ComputedFields: never
                  Insert: {
                    "clicks"?: number,"day": string,"tool_id": number,"views"?: number
                  }
                  Update: {
                    "clicks"?: number,"day"?: string,"tool_id"?: number,"views"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "tool_daily_stats_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"tool_replacements": {
                  Row: {
                    "place": number,"replacement_id": number,"tool_id": number
                  }
                  ComputedFields: never
                  Insert: {
                    "place"?: number,"replacement_id": number,"tool_id": number
                  }
                  Update: {
                    "place"?: number,"replacement_id"?: number,"tool_id"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "tool_replacements_replacement_id_fkey"
      columns: ["replacement_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "tool_replacements_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"tool_reports": {
                  Row: {
                    "browser_hash": string | null,"closed_at": string | null,"created_at": string,"id": number,"note": string,"reason": string,"tool_id": number
                  }
                  ComputedFields: never
                  Insert: {
                    "browser_hash"?: string | null,"closed_at"?: string | null,"created_at"?: string,"id"?: number,"note"?: string,"reason": string,"tool_id": number
                  }
                  Update: {
                    "browser_hash"?: string | null,"closed_at"?: string | null,"created_at"?: string,"id"?: number,"note"?: string,"reason"?: string,"tool_id"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "tool_reports_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"tool_reviews": {
                  Row: {
                    "approved_at": string | null,"approved_rating": number | null,"content": string | null,"created_at": string,"id": number,"is_counted": boolean,"rating": number,"title": string | null,"tool_id": number,"user_name": string
                  }
                  ComputedFields: never
                  Insert: {
                    "approved_at"?: string | null,"approved_rating"?: number | null,"content"?: string | null,"created_at"?: string,"id"?: number,"is_counted"?: boolean,"rating": number,"title"?: string | null,"tool_id": number,"user_name"?: string
                  }
                  Update: {
                    "approved_at"?: string | null,"approved_rating"?: number | null,"content"?: string | null,"created_at"?: string,"id"?: number,"is_counted"?: boolean,"rating"?: number,"title"?: string | null,"tool_id"?: number,"user_name"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "tool_reviews_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"tool_submissions": {
                  Row: {
                    "created_at": string,"description": string,"id": number,"name": string,"url": string
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"description": string,"id"?: number,"name": string,"url": string
                  }
                  Update: {
                    "created_at"?: string,"description"?: string,"id"?: number,"name"?: string,"url"?: string
                  }
                  Relationships: [
                    
                  ]
                },"tools": {
                  Row: {
                    "average_rating": number,"bookmark_count": number,"category_id": number | null,"click_count": number,"company": string | null,"compliance": (string)[],"cons": (string)[],"created_at": string,"description": string,"detailed_description": string | null,"discontinued_at": string | null,"fact_checks": NonNullable<Json>,"featured": boolean,"featured_at": string | null,"free_plan": boolean | null,"free_plan_limits": string | null,"has_api": boolean | null,"has_free_plan": boolean | null,"id": number,"image": string | null,"is_draft": boolean,"key_features": (string)[],"launch_date": string | null,"listed": boolean,"logo": string | null,"name": string,"open_source": boolean | null,"other_category_ids": (number)[],"platforms": (string)[],"popularity": number,"price_currency": string | null,"price_limits": (string)[],"price_period": string | null,"pricing": string | null,"pricing_model": string | null,"pros": (string)[],"publish_on": string | null,"rating": number | null,"rating_count": number,"rating_spread": (number)[],"safety_base_score": number,"safety_base_verdict": string,"safety_checked_at": string | null,"safety_expires_at": string | null,"safety_overridden": boolean,"safety_score": number,"safety_verdict": string,"sources": NonNullable<Json>,"sponsor_ends_on": string | null,"sponsor_starts_on": string | null,"sponsored": boolean,"starting_price": number | null,"tags": (string)[],"trains_on_data": boolean | null,"updated_at": string,"url": string,"use_cases": (string)[],"views": number
                  }
                  ComputedFields: never
                  Insert: {
                    "average_rating"?: never,"bookmark_count"?: number,"category_id"?: number | null,"click_count"?: number,"company"?: string | null,"compliance"?: (string)[],"cons"?: (string)[],"created_at"?: string,"description"?: string,"detailed_description"?: string | null,"discontinued_at"?: string | null,"fact_checks"?: NonNullable<Json>,"featured"?: boolean,"featured_at"?: string | null,"free_plan"?: boolean | null,"free_plan_limits"?: string | null,"has_api"?: boolean | null,"has_free_plan"?: never,"id"?: number,"image"?: string | null,"is_draft"?: boolean,"key_features"?: (string)[],"launch_date"?: string | null,"listed"?: never,"logo"?: string | null,"name": string,"open_source"?: boolean | null,"other_category_ids"?: (number)[],"platforms"?: (string)[],"popularity"?: never,"price_currency"?: string | null,"price_limits"?: never,"price_period"?: string | null,"pricing"?: string | null,"pricing_model"?: string | null,"pros"?: (string)[],"publish_on"?: string | null,"rating"?: number | null,"rating_count"?: never,"rating_spread"?: (number)[],"safety_base_score"?: number,"safety_base_verdict"?: string,"safety_checked_at"?: string | null,"safety_expires_at"?: string | null,"safety_overridden"?: boolean,"safety_score"?: number,"safety_verdict"?: string,"sources"?: NonNullable<Json>,"sponsor_ends_on"?: string | null,"sponsor_starts_on"?: string | null,"sponsored"?: boolean,"starting_price"?: number | null,"tags"?: (string)[],"trains_on_data"?: boolean | null,"updated_at"?: string,"url": string,"use_cases"?: (string)[],"views"?: number
                  }
                  Update: {
                    "average_rating"?: never,"bookmark_count"?: number,"category_id"?: number | null,"click_count"?: number,"company"?: string | null,"compliance"?: (string)[],"cons"?: (string)[],"created_at"?: string,"description"?: string,"detailed_description"?: string | null,"discontinued_at"?: string | null,"fact_checks"?: NonNullable<Json>,"featured"?: boolean,"featured_at"?: string | null,"free_plan"?: boolean | null,"free_plan_limits"?: string | null,"has_api"?: boolean | null,"has_free_plan"?: never,"id"?: number,"image"?: string | null,"is_draft"?: boolean,"key_features"?: (string)[],"launch_date"?: string | null,"listed"?: never,"logo"?: string | null,"name"?: string,"open_source"?: boolean | null,"other_category_ids"?: (number)[],"platforms"?: (string)[],"popularity"?: never,"price_currency"?: string | null,"price_limits"?: never,"price_period"?: string | null,"pricing"?: string | null,"pricing_model"?: string | null,"pros"?: (string)[],"publish_on"?: string | null,"rating"?: number | null,"rating_count"?: never,"rating_spread"?: (number)[],"safety_base_score"?: number,"safety_base_verdict"?: string,"safety_checked_at"?: string | null,"safety_expires_at"?: string | null,"safety_overridden"?: boolean,"safety_score"?: number,"safety_verdict"?: string,"sources"?: NonNullable<Json>,"sponsor_ends_on"?: string | null,"sponsor_starts_on"?: string | null,"sponsored"?: boolean,"starting_price"?: number | null,"tags"?: (string)[],"trains_on_data"?: boolean | null,"updated_at"?: string,"url"?: string,"use_cases"?: (string)[],"views"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "tools_category_id_fkey"
      columns: ["category_id"]
isOneToOne: false
      referencedRelation: "categories"
      referencedColumns: ["id"]
    }
                  ]
                },"traffic_daily_stats": {
                  Row: {
                    "count": number,"day": string,"kind": string,"name": string
                  }
                  ComputedFields: never
                  Insert: {
                    "count": number,"day": string,"kind": string,"name": string
                  }
                  Update: {
                    "count"?: number,"day"?: string,"kind"?: string,"name"?: string
                  }
                  Relationships: [
                    
                  ]
                },"url_safety_logs": {
                  Row: {
                    "created_at": string,"id": number,"is_safe": boolean,"original_url": string,"tool_id": number | null,"validated_by": string | null,"validated_url": string | null,"validation_reason": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"id"?: number,"is_safe": boolean,"original_url": string,"tool_id"?: number | null,"validated_by"?: string | null,"validated_url"?: string | null,"validation_reason"?: string | null
                  }
                  Update: {
                    "created_at"?: string,"id"?: number,"is_safe"?: boolean,"original_url"?: string,"tool_id"?: number | null,"validated_by"?: string | null,"validated_url"?: string | null,"validation_reason"?: string | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "url_safety_logs_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"url_safety_scans": {
                  Row: {
                    "expires_at": string,"id": number,"is_safe": boolean,"scan_details": Json | null,"scan_reason": string | null,"scan_schedule_type": string | null,"scan_type": string,"scanned_at": string,"security_score": number,"tool_id": number,"url": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "expires_at"?: string,"id"?: number,"is_safe": boolean,"scan_details"?: Json | null,"scan_reason"?: string | null,"scan_schedule_type"?: string | null,"scan_type"?: string,"scanned_at"?: string,"security_score": number,"tool_id": number,"url"?: string | null
                  }
                  Update: {
                    "expires_at"?: string,"id"?: number,"is_safe"?: boolean,"scan_details"?: Json | null,"scan_reason"?: string | null,"scan_schedule_type"?: string | null,"scan_type"?: string,"scanned_at"?: string,"security_score"?: number,"tool_id"?: number,"url"?: string | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "url_safety_scans_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"user_bookmarks": {
                  Row: {
                    "created_at": string,"place": number,"tool_id": number,"user_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"place"?: number,"tool_id": number,"user_id": string
                  }
                  Update: {
                    "created_at"?: string,"place"?: number,"tool_id"?: number,"user_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "user_bookmarks_tool_id_fkey"
      columns: ["tool_id"]
isOneToOne: false
      referencedRelation: "tools"
      referencedColumns: ["id"]
    }
                  ]
                },"visit_country_stats": {
                  Row: {
                    "country_code": string,"visits": number
                  }
                  ComputedFields: never
                  Insert: {
                    "country_code": string,"visits": number
                  }
                  Update: {
                    "country_code"?: string,"visits"?: number
                  }
                  Relationships: [
                    
                  ]
                },"visit_daily_stats": {
                  Row: {
                    "day": string,"visits": number
                  }
                  ComputedFields: never
                  Insert: {
                    "day": string,"visits": number
                  }
                  Update: {
                    "day"?: string,"visits"?: number
                  }
                  Relationships: [
                    
                  ]
                }
          }
          Views: {
            [_ in never]: never
          }
          Functions: {
            "admin_accept_proposals":
{ Args: { "p_edit"?: Json,"p_ids": (number)[] }; Returns: Json
                           },
"admin_accept_site_changes":
{ Args: { "p_ids": (number)[] }; Returns: number
                           },
"admin_analytics":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_backup_page":
{ Args: { "p_after"?: Json,"p_table": string,"p_without_tools"?: boolean }; Returns: Json
                           },
"admin_backup_plan":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_backup_tools":
{ Args: { "p_after"?: number }; Returns: Json
                           },
"admin_begin_import":
{ Args: { "p_file_name": string,"p_tool_count": number }; Returns: number
                           },
"admin_begin_restore":
{ Args: { "p_attempt"?: string,"p_backup": string,"p_is_demo"?: boolean,"p_is_whole"?: boolean,"p_replace"?: boolean,"p_sequences": Json,"p_tables": (string)[],"p_version"?: number }; Returns: undefined
                           },
"admin_change_email":
{ Args: { "p_email": string,"p_password_1": string }; Returns: Json
                           },
"admin_change_password":
{ Args: { "p_current": string,"p_new": string,"p_which": number }; Returns: Json
                           },
"admin_check_backup_rows":
{ Args: { "p_rows": Json,"p_table": string,"p_version"?: number }; Returns: undefined
                           },
"admin_check_no_restore":
{ Args: { "p_mark"?: string }; Returns: string
                           },
"admin_count_attention":
{ Args: Record<PropertyKey, never>; Returns: number
                           },
"admin_count_proposals":
{ Args: Record<PropertyKey, never>; Returns: number
                           },
"admin_count_reviews":
{ Args: Record<PropertyKey, never>; Returns: number
                           },
"admin_decide_burst":
{ Args: { "p_decision"?: string,"p_held"?: number,"p_id": number }; Returns: undefined
                           },
"admin_decide_review":
{ Args: { "p_approve": boolean,"p_id": number,"p_revision": string }; Returns: undefined
                           },
"admin_delete_category":
{ Args: { "p_id": number,"p_tool_count": number }; Returns: number
                           },
"admin_delete_collection":
{ Args: { "p_id": number }; Returns: undefined
                           },
"admin_delete_tools":
{ Args: { "p_ids": (number)[] }; Returns: number
                           },
"admin_discard_outgoing":
{ Args: { "p_id": string }; Returns: undefined
                           },
"admin_discontinue_tool":
{ Args: { "p_replacement_ids"?: (number)[],"p_tool_id": number }; Returns: undefined
                           },
"admin_dismiss_attention":
{ Args: { "p_dismissed"?: boolean,"p_kind": string,"p_subject": string,"p_tool_id": number }; Returns: undefined
                           },
"admin_end_booking":
{ Args: { "p_id": number }; Returns: undefined
                           },
"admin_end_override":
{ Args: { "p_tool_id": number }; Returns: undefined
                           },
"admin_end_sponsorship":
{ Args: { "p_tool_id": number }; Returns: undefined
                           },
"admin_find_categories":
{ Args: { "p_names": (string)[] }; Returns: Json
                           },
"admin_find_listed":
{ Args: { "p_urls": (string)[] }; Returns: Json
                           },
"admin_find_proposal_ids":
{ Args: { "p_show"?: string }; Returns: Json
                           },
"admin_find_tool_ids":
{ Args: { "p_category_id"?: number,"p_filter"?: string,"p_missing"?: string,"p_search"?: string,"p_status"?: string }; Returns: Json
                           },
"admin_finish_import":
{ Args: { "p_id": number }; Returns: undefined
                           },
"admin_finish_restore":
{ Args: { "p_attempt"?: string,"p_backup": string,"p_is_abandoned"?: boolean }; Returns: undefined
                           },
"admin_forget_claim":
{ Args: { "p_id": number }; Returns: undefined
                           },
"admin_get_collection":
{ Args: { "p_id": number }; Returns: Json
                           },
"admin_get_enrichment":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_get_health":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_get_tool":
{ Args: { "p_id": number }; Returns: Json
                           },
"admin_heartbeat":
{ Args: Record<PropertyKey, never>; Returns: undefined
                           },
"admin_list_affiliate_links":
{ Args: { "p_page"?: number }; Returns: Json
                           },
"admin_list_attention":
{ Args: { "p_kind"?: string,"p_page"?: number }; Returns: Json
                           },
"admin_list_buyers":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_list_categories":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_list_claims":
{ Args: { "p_page"?: number }; Returns: Json
                           },
"admin_list_collections":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_list_imports":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_list_jobs":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_list_open_bookings":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_list_outbox":
{ Args: { "p_page"?: number }; Returns: Json
                           },
"admin_list_pictures":
{ Args: Record<PropertyKey, never>; Returns: (string)[]
                           },
"admin_list_proposals":
{ Args: { "p_page"?: number,"p_show"?: string }; Returns: Json
                           },
"admin_list_reviews":
{ Args: { "p_page"?: number,"p_search"?: string,"p_status": string }; Returns: Json
                           },
"admin_list_scan_targets":
{ Args: { "p_filter"?: string,"p_search"?: string }; Returns: Json
                           },
"admin_list_scans":
{ Args: { "p_filter"?: string,"p_page"?: number,"p_search"?: string }; Returns: Json
                           },
"admin_list_sessions":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_list_submissions":
{ Args: { "p_page"?: number }; Returns: Json
                           },
"admin_list_tools":
{ Args: { "p_category_id"?: number,"p_direction"?: string,"p_filter"?: string,"p_missing"?: string,"p_page"?: number,"p_page_size"?: number,"p_search"?: string,"p_sort"?: string,"p_status"?: string }; Returns: Json
                           },
"admin_list_trash":
{ Args: { "p_page"?: number,"p_search"?: string }; Returns: Json
                           },
"admin_list_unread_sites":
{ Args: { "p_page"?: number }; Returns: Json
                           },
"admin_logout":
{ Args: Record<PropertyKey, never>; Returns: undefined
                           },
"admin_mark_messages":
{ Args: { "p_ids": (number)[],"p_is_read": boolean }; Returns: undefined
                           },
"admin_match_tools":
{ Args: { "p_ids"?: (number)[],"p_urls"?: (string)[] }; Returns: Json
                           },
"admin_merge_categories":
{ Args: { "p_id": number,"p_into_id": number }; Returns: Json
                           },
"admin_merge_tools":
{ Args: { "p_ids": (number)[],"p_into_ids": (number)[] }; Returns: (number)[]
                           },
"admin_monitor_site_file":
{ Args: { "p_id": number,"p_is_monitored": boolean }; Returns: undefined
                           },
"admin_note_backup":
{ Args: Record<PropertyKey, never>; Returns: undefined
                           },
"admin_override_scan":
{ Args: { "p_tool_id": number,"p_url"?: string }; Returns: undefined
                           },
"admin_plan_merges":
{ Args: { "p_ids"?: (number)[] }; Returns: Json
                           },
"admin_propose_categories":
{ Args: { "p_after"?: number }; Returns: Json
                           },
"admin_publish_collection":
{ Args: { "p_id": number,"p_is_published"?: boolean }; Returns: undefined
                           },
"admin_publish_tools":
{ Args: { "p_ids": (number)[],"p_if_described"?: boolean,"p_on"?: string,"p_publish"?: boolean }; Returns: (number)[]
                           },
"admin_purge_trash":
{ Args: { "p_id"?: number,"p_kind": string }; Returns: number
                           },
"admin_queue_sites":
{ Args: { "p_ids"?: (number)[],"p_which"?: string }; Returns: number
                           },
"admin_reject_submission":
{ Args: { "p_id": number,"p_reason"?: string }; Returns: undefined
                           },
"admin_relist_tool":
{ Args: { "p_tool_id": number }; Returns: undefined
                           },
"admin_remove_affiliate_link":
{ Args: { "p_tool_id": number }; Returns: undefined
                           },
"admin_reopen_proposals":
{ Args: { "p_ids": (number)[] }; Returns: Json
                           },
"admin_replace_buyer_link":
{ Args: { "p_id": number }; Returns: undefined
                           },
"admin_reset_sessions":
{ Args: Record<PropertyKey, never>; Returns: number
                           },
"admin_restore_collection":
{ Args: { "p_id": number }; Returns: undefined
                           },
"admin_restore_group":
{ Args: { "p_after"?: number,"p_id": number,"p_kind": string }; Returns: Json
                           },
"admin_restore_rows":
{ Args: { "p_backup": string,"p_rows": Json,"p_table": string,"p_version"?: number }; Returns: number
                           },
"admin_restore_state":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_restore_tools":
{ Args: { "p_ids": (number)[],"p_in_batches"?: boolean }; Returns: Json
                           },
"admin_retry_outgoing":
{ Args: { "p_id": string }; Returns: undefined
                           },
"admin_revoke_claim":
{ Args: { "p_id": number }; Returns: undefined
                           },
"admin_save_advertising":
{ Args: { "p_offers": Json,"p_shows_traffic": boolean }; Returns: undefined
                           },
"admin_save_booking":
{ Args: { "p_buyer"?: string,"p_currency"?: string,"p_ends_on"?: string,"p_id"?: number,"p_price"?: number,"p_starts_on": string,"p_tool_id"?: number }; Returns: number
                           },
"admin_save_category":
{ Args: { "p_icon"?: string,"p_id"?: number,"p_introduction"?: string,"p_name": string,"p_parent_id"?: number,"p_sort_order"?: number }; Returns: number
                           },
"admin_save_collection":
{ Args: { "p_id"?: number,"p_introduction"?: string,"p_is_published"?: boolean,"p_picks"?: Json,"p_title": string,"p_version"?: string }; Returns: Json
                           },
"admin_save_site":
{ Args: { "p_settings": Json }; Returns: Json
                           },
"admin_save_site_text":
{ Args: { "p_body"?: string,"p_name": string,"p_replaces"?: string }; Returns: Json
                           },
"admin_searches":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_set_sponsorship":
{ Args: { "p_ends_on"?: string,"p_starts_on"?: string,"p_tool_id": number }; Returns: undefined
                           },
"admin_settle_restore":
{ Args: { "p_after"?: number,"p_backup": string }; Returns: number
                           },
"admin_site_files":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_skip_proposals":
{ Args: { "p_ids": (number)[] }; Returns: Json
                           },
"admin_sponsor_report":
{ Args: { "p_from": string,"p_limit"?: number,"p_offset"?: number,"p_to": string }; Returns: Json
                           },
"admin_suggest_categories":
{ Args: { "p_description"?: string,"p_name"?: string }; Returns: Json
                           },
"admin_tag_tools":
{ Args: { "p_ids": (number)[],"p_remove"?: boolean,"p_tag": string }; Returns: number
                           },
"admin_take_down_review":
{ Args: { "p_id": number }; Returns: undefined
                           },
"admin_terminate_session":
{ Args: { "p_id": number }; Returns: undefined
                           },
"admin_traffic":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"admin_trash_category":
{ Args: { "p_id": number,"p_tool_count": number }; Returns: Json
                           },
"admin_trash_tools":
{ Args: { "p_ids": (number)[],"p_selection"?: number }; Returns: Json
                           },
"admin_undo_import":
{ Args: { "p_id": number }; Returns: Json
                           },
"admin_update_tools":
{ Args: { "p_category_id"?: number,"p_featured"?: boolean,"p_ids": (number)[],"p_sponsored"?: boolean }; Returns: number
                           },
"admin_upgrade_backup_rows":
{ Args: { "p_rows": Json,"p_table": string,"p_version": number }; Returns: Json
                           },
"admin_visitors_online":
{ Args: Record<PropertyKey, never>; Returns: number
                           },
"cache_url_check":
{ Args: { "p_result": Json }; Returns: undefined
                           },
"check_login":
{ Args: { "p_address": string,"p_email": string,"p_password_1": string,"p_password_2": string }; Returns: Json
                           },
"claim_job":
{ Args: { "p_is_urgent"?: boolean,"p_names": (string)[] }; Returns: Json
                           },
"compare_tools":
{ Args: { "p_ids": (number)[] }; Returns: Json
                           },
"confirm_claim":
{ Args: { "p_key": string,"p_token": string }; Returns: undefined
                           },
"count_filters":
{ Args: { "p_category_id"?: number,"p_compliance"?: string,"p_exact"?: boolean,"p_free_plan"?: boolean,"p_has_api"?: boolean,"p_ids"?: (number)[],"p_ignore"?: (string)[],"p_max_price"?: number,"p_open_source"?: boolean,"p_platform"?: string,"p_pricing_model"?: string,"p_search"?: string,"p_sort"?: string,"p_tag"?: string,"p_trains_on_data"?: boolean,"p_with_unknown"?: boolean }; Returns: Json
                           },
"count_sitemap_tools":
{ Args: Record<PropertyKey, never>; Returns: number
                           },
"decrement_bookmark_count":
{ Args: { "p_browser_id"?: string,"p_tool_id": number }; Returns: Json
                           },
"find_listed_tool":
{ Args: { "p_url": string }; Returns: Json
                           },
"finish_job":
{ Args: { "p_done": number,"p_error"?: string,"p_off_because"?: string,"p_run_id": string }; Returns: undefined
                           },
"finish_outgoing":
{ Args: { "p_error"?: string,"p_id": string,"p_is_final"?: boolean }; Returns: undefined
                           },
"forget_pictures":
{ Args: { "p_names": (string)[] }; Returns: undefined
                           },
"get_advertising":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_alternatives":
{ Args: { "p_tool_id": number }; Returns: Json
                           },
"get_cached_url_check":
{ Args: { "p_url": string }; Returns: Json
                           },
"get_channels":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_claim":
{ Args: { "p_secret": string }; Returns: Json
                           },
"get_collection":
{ Args: { "p_slug": string }; Returns: Json
                           },
"get_common_tags":
{ Args: { "p_fewest"?: number,"p_limit"?: number }; Returns: Json
                           },
"get_directory_summary":
{ Args: { "p_brief"?: boolean,"p_slug"?: string }; Returns: Json
                           },
"get_links_to_check":
{ Args: { "p_after"?: number,"p_ids"?: (number)[],"p_limit": number }; Returns: Json
                           },
"get_mirror_changes":
{ Args: { "p_fill"?: boolean,"p_stamps"?: Json }; Returns: Json
                           },
"get_mirror_copy":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_mirror_index":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_mirror_tools":
{ Args: { "p_ids": (number)[] }; Returns: Json
                           },
"get_newest_tools":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_overview":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_owner_email":
{ Args: Record<PropertyKey, never>; Returns: string
                           },
"get_safety_figures":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_site":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_site_text":
{ Args: { "p_name": string }; Returns: Json
                           },
"get_sitemap_tools":
{ Args: { "p_after_id"?: number,"p_limit"?: number,"p_skip"?: number }; Returns: Json
                           },
"get_sponsor_report":
{ Args: { "p_token": string }; Returns: Json
                           },
"get_submission_status":
{ Args: { "p_token": string }; Returns: Json
                           },
"get_tool":
{ Args: { "p_tool_id": number }; Returns: Json
                           },
"get_tool_index":
{ Args: { "p_after_id"?: number,"p_limit"?: number,"p_skip"?: number }; Returns: Json
                           },
"get_tool_scan":
{ Args: { "p_tool_id": number }; Returns: Json
                           },
"get_trending":
{ Args: { "p_period"?: string }; Returns: Json
                           },
"increment_bookmark_count":
{ Args: { "p_browser_id"?: string,"p_tool_id": number }; Returns: Json
                           },
"increment_tool_view":
{ Args: { "p_browser_id"?: string,"tool_id_in": number }; Returns: Json
                           },
"is_admin":
{ Args: Record<PropertyKey, never>; Returns: boolean
                           },
"issue_captcha":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"keep_house":
{ Args: Record<PropertyKey, never>; Returns: number
                           },
"lift_login_locks":
{ Args: Record<PropertyKey, never>; Returns: number
                           },
"list_collections":
{ Args: { "p_tool_id"?: number }; Returns: Json
                           },
"list_reviews":
{ Args: { "p_browser_id"?: string,"p_page"?: number,"p_tool_id": number }; Returns: Json
                           },
"list_tools":
{ Args: { "p_category_id"?: number,"p_compliance"?: string,"p_exact"?: boolean,"p_free_plan"?: boolean,"p_has_api"?: boolean,"p_ids"?: (number)[],"p_ignore"?: (string)[],"p_max_price"?: number,"p_open_source"?: boolean,"p_page"?: number,"p_platform"?: string,"p_pricing_model"?: string,"p_search"?: string,"p_sort"?: string,"p_tag"?: string,"p_trains_on_data"?: boolean,"p_with_unknown"?: boolean }; Returns: Json
                           },
"login_lockout":
{ Args: { "p_address": string }; Returns: Json
                           },
"match_tool_urls":
{ Args: { "p_urls": (string)[] }; Returns: Json
                           },
"note_picture":
{ Args: { "p_bytes": number,"p_is_restored"?: boolean,"p_name": string }; Returns: undefined
                           },
"open_admin_session":
{ Args: { "p_address": string,"p_device_info": Json,"p_location": string,"p_remember": boolean,"p_session_id": string,"p_user_agent": string,"p_version": number }; Returns: boolean
                           },
"prepare_outbox":
{ Args: { "p_channel": string,"p_is_set_up": boolean,"p_obstacle"?: string }; Returns: undefined
                           },
"rate_tool":
{ Args: { "p_browser_id"?: string,"p_rating": number,"p_tool_id": number }; Returns: Json
                           },
"record_search":
{ Args: { "p_search": string }; Returns: Json
                           },
"record_site_files":
{ Args: { "p_files": Json,"p_found_by": string }; Returns: Json
                           },
"record_sponsor_events":
{ Args: { "p_browser_id"?: string,"p_clicked"?: (number)[],"p_seen"?: (number)[] }; Returns: Json
                           },
"record_tool_click":
{ Args: { "p_browser_id"?: string,"p_tool_id": number }; Returns: Json
                           },
"record_visit":
{ Args: { "p_address": string,"p_country_code": string,"p_page"?: string,"p_path": string,"p_referrer"?: string,"p_session_id": string }; Returns: Json
                           },
"redeem_job_token":
{ Args: { "p_token": string }; Returns: boolean
                           },
"release_sites":
{ Args: { "p_ids": (number)[] }; Returns: undefined
                           },
"report_tool":
{ Args: { "p_browser_id"?: string,"p_note"?: string,"p_reason": string,"p_tool_id": number }; Returns: Json
                           },
"sample_tool_ids":
{ Args: Record<PropertyKey, never>; Returns: (number)[]
                           },
"save_channel":
{ Args: { "p_destination"?: Json,"p_digest_hour": number,"p_muted_kinds": (string)[],"p_name": string,"p_pace": string,"p_recipient"?: string,"p_sealed_secret"?: string }; Returns: undefined
                           },
"send_contact_message":
{ Args: { "p_captcha_answer": number,"p_captcha_id": string,"p_email": string,"p_honeypot"?: string,"p_message": string,"p_name": string }; Returns: Json
                           },
"set_owner":
{ Args: { "p_email": string,"p_password_1": string,"p_password_2": string }; Returns: undefined
                           },
"set_schedule":
{ Args: { "p_url": string }; Returns: Json
                           },
"spend_model_tokens":
{ Args: { "p_cap": number,"p_tokens": number }; Returns: boolean
                           },
"start_site_baseline":
{ Args: { "p_files": Json }; Returns: undefined
                           },
"store_affiliate_check":
{ Args: { "p_check": Json,"p_tool_id": number,"p_url": string }; Returns: undefined
                           },
"store_affiliate_link":
{ Args: { "p_check": Json,"p_tool_id": number,"p_url": string }; Returns: boolean
                           },
"store_claim_request":
{ Args: { "p_address": string,"p_captcha_answer": number,"p_captcha_id": string,"p_email": string,"p_honeypot": string,"p_tool_id": number }; Returns: Json
                           },
"store_import_updates":
{ Args: { "p_import_id": number,"p_updates": Json }; Returns: Json
                           },
"store_imported_tools":
{ Args: { "p_import_id": number,"p_is_retry"?: boolean,"p_tools": Json }; Returns: Json
                           },
"store_link_check":
{ Args: { "p_sighting": Json,"p_tool_id": number,"p_url": string }; Returns: Json
                           },
"store_site_reading":
{ Args: { "p_asked_model"?: boolean,"p_findings"?: Json,"p_model_problem"?: string,"p_problem"?: string,"p_quotes"?: Json,"p_tool_id": number,"p_url": string }; Returns: number
                           },
"store_submission":
{ Args: { "p_address": string,"p_captcha_answer": number,"p_captcha_id": string,"p_description": string,"p_email"?: string,"p_honeypot": string,"p_is_safe": boolean,"p_name": string,"p_original_url": string,"p_reason": string,"p_url": string }; Returns: Json
                           },
"store_suggestion":
{ Args: { "p_address": string,"p_captcha_answer"?: number,"p_captcha_id"?: string,"p_change": Json,"p_honeypot"?: string,"p_key"?: string,"p_quote": string,"p_source_url": string,"p_subject": string,"p_tool_id": number }; Returns: Json
                           },
"store_tool":
{ Args: { "p_check"?: Json,"p_draft": Json,"p_id"?: number,"p_is_retry"?: boolean,"p_submission_id"?: number,"p_version"?: string }; Returns: Json
                           },
"store_tool_scan":
{ Args: { "p_origin": string,"p_result"?: Json,"p_rules": Json,"p_scanned_at"?: string,"p_tool_id": number,"p_url": string }; Returns: Json
                           },
"submit_review":
{ Args: { "p_browser_id": string,"p_content": string,"p_name"?: string,"p_rating": number,"p_title"?: string,"p_tool_id": number }; Returns: Json
                           },
"suggest_tools":
{ Args: { "p_search": string }; Returns: Json
                           },
"sync_bookmarks":
{ Args: { "p_add"?: (number)[],"p_held"?: (number)[],"p_remove"?: (number)[] }; Returns: Json
                           },
"take_due_affiliate_links":
{ Args: { "p_limit": number }; Returns: Json
                           },
"take_due_links":
{ Args: { "p_limit": number }; Returns: Json
                           },
"take_due_sites":
{ Args: { "p_limit": number }; Returns: Json
                           },
"take_outgoing":
{ Args: { "p_channel": string }; Returns: Json
                           },
"take_rate_limit":
{ Args: { "p_action": string,"p_address": string }; Returns: boolean
                           },
"take_unused_pictures":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"watch_tools":
{ Args: { "p_ids": (number)[] }; Returns: Json
                           },
"withdraw_review":
{ Args: { "p_browser_id": string,"p_tool_id": number }; Returns: undefined
                           }
          }
          Enums: {
            [_ in never]: never
          }
          CompositeTypes: {
            [_ in never]: never
          }
        }
}

type DatabaseWithoutInternals = Omit<Database, '__InternalSupabase'>

type DefaultSchema = DatabaseWithoutInternals[Extract<keyof Database, "public">]

export type Tables<
  DefaultSchemaTableNameOrOptions extends
    | keyof (DefaultSchema["Tables"] & DefaultSchema["Views"])
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof (DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"] &
        DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Views"])
    : never = never
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? (DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"] &
      DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Views"])[TableName] extends {
      Row: infer R
    }
    ? R
    : never
  : DefaultSchemaTableNameOrOptions extends keyof (DefaultSchema["Tables"] & DefaultSchema["Views"])
  ? (DefaultSchema["Tables"] & DefaultSchema["Views"])[DefaultSchemaTableNameOrOptions] extends {
      Row: infer R
    }
    ? R
    : never
  : never

export type TablesInsert<
  DefaultSchemaTableNameOrOptions extends
    | keyof DefaultSchema["Tables"]
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"]
    : never = never
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"][TableName] extends {
      Insert: infer I
    }
    ? I
    : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema["Tables"]
  ? DefaultSchema["Tables"][DefaultSchemaTableNameOrOptions] extends {
      Insert: infer I
    }
    ? I
    : never
  : never

export type TablesUpdate<
  DefaultSchemaTableNameOrOptions extends
    | keyof DefaultSchema["Tables"]
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"]
    : never = never
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"][TableName] extends {
      Update: infer U
    }
    ? U
    : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema["Tables"]
  ? DefaultSchema["Tables"][DefaultSchemaTableNameOrOptions] extends {
      Update: infer U
    }
    ? U
    : never
  : never

export type Enums<
  DefaultSchemaEnumNameOrOptions extends
    | keyof DefaultSchema["Enums"]
    | { schema: keyof DatabaseWithoutInternals },
  EnumName extends DefaultSchemaEnumNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions["schema"]]["Enums"]
    : never = never
> = DefaultSchemaEnumNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions["schema"]]["Enums"][EnumName]
  : DefaultSchemaEnumNameOrOptions extends keyof DefaultSchema["Enums"]
  ? DefaultSchema["Enums"][DefaultSchemaEnumNameOrOptions]
  : never

export type CompositeTypes<
  PublicCompositeTypeNameOrOptions extends
    | keyof DefaultSchema["CompositeTypes"]
    | { schema: keyof DatabaseWithoutInternals },
  CompositeTypeName extends PublicCompositeTypeNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions["schema"]]["CompositeTypes"]
    : never = never
> = PublicCompositeTypeNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions["schema"]]["CompositeTypes"][CompositeTypeName]
  : PublicCompositeTypeNameOrOptions extends keyof DefaultSchema["CompositeTypes"]
  ? DefaultSchema["CompositeTypes"][PublicCompositeTypeNameOrOptions]
  : never

export const Constants = {
  "public": {
          Enums: {
            
          }
        }
} as const
